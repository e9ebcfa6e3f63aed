import { useEffect, useRef } from "react";
import { useSeat } from "@/components/seat/context";
import { entryPath } from "@/components/seat/paths";
import { Refusal } from "@/components/seat/refusal";
import { buttonClass } from "@/components/ui/button";
import type { Channel } from "@/lib/game/fact";
import type { BlockData } from "./block-data";
import { useUnfold } from "./use-unfold";

type OlderRepliesProps = NonNullable<BlockData["older"]> & { channel: Channel };

/** Stands for the replies that were folded away. It is a link, so it works without JavaScript. */
export function OlderReplies({ id, posts, channel }: OlderRepliesProps) {
  const { gameId } = useSeat();
  const { unfold, isLoading, problem } = useUnfold(id);
  const wasPressed = useRef(false);
  // The link goes when the replies come, so the first of them takes the focus.
  useEffect(
    () => () => {
      const first = wasPressed.current && document.getElementById(`entry-${id}`);
      if (!first || document.activeElement !== document.body) return;
      first.tabIndex = -1;
      first.focus({ preventScroll: true });
    },
    [id],
  );
  return (
    <div className="space-y-2 border-y border-dashed border-edge py-2 text-center">
      <a
        href={entryPath(gameId, { id, channel })}
        aria-live="polite"
        className={buttonClass({ look: "quiet", small: true })}
        onClick={(event) => {
          event.preventDefault();
          wasPressed.current = true;
          unfold();
        }}
      >
        {isLoading ? "Loading…" : `Show ${posts ?? "the"} earlier replies`}
      </a>
      <Refusal of={problem} />
    </div>
  );
}
