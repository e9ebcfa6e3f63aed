import { useSeat } from "@/components/seat/context";
import { entryPath, tablePath } from "@/components/seat/paths";
import { ButtonLink } from "@/components/ui/button";
import type { Channel } from "@/lib/game/fact";
import type { Gap } from "@/lib/timeline/page-rows";

/** Stands for entries that the page leaves out, with links to those at each end of them. */
export function GapLinks({ gap, channel }: { gap: Gap; channel: Channel }) {
  const { gameId } = useSeat();
  const { after, isInside, later, earlier, unread } = gap;
  if (after === null) {
    return (
      <p data-top data-unread={unread ?? undefined} className="text-center">
        <ButtonLink href={tablePath(gameId, channel, earlier)} scroll={false} small>
          Earlier
        </ButtonLink>
      </p>
    );
  }
  const link = (id: string, words: string) => (
    <ButtonLink href={entryPath(gameId, { id, channel })} small>
      {words}
    </ButtonLink>
  );
  return (
    <div
      data-unread={unread ?? undefined}
      className="grid justify-items-center gap-2 border-y border-dashed border-edge py-4 text-center"
    >
      {later !== earlier && link(later, "Read on")}
      <p className="text-sm text-soft">
        {isInside ? "Part of this thread is not shown." : "Some posts are not shown."}
      </p>
      {link(earlier, later === earlier ? "Read on" : "Read what comes just before")}
    </div>
  );
}
