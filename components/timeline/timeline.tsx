import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/notice";
import type { Sight } from "@/lib/games/sight";
import type { Channel } from "@/lib/timeline/fact";
import type { TimelinePage } from "@/lib/timeline/page";
import { Entry } from "./entry";
import { tablePath } from "./paths";
import { ReadingPlace } from "./reading-place";
import { Thread } from "./thread";

const EMPTY: Record<Channel, string> = {
  story: "The story will be told here.",
  talk: "Talk here as yourselves: plans, questions, when you'll be away. It stays out of the book.",
  huddle: "Plan your cards here. Only the players can read it.",
};

interface TimelineProps {
  sight: Sight;
  channel: Channel;
  page: TimelinePage;
}

export function Timeline({ sight, channel, page: { blocks, earlier, later } }: TimelineProps) {
  const entries = blocks.flatMap((block) => block.entries);
  const unread = entries.filter((entry) => entry.isUnread);
  const pageLink = (from: string | null, words: string) =>
    from && (
      <p className="text-center">
        <ButtonLink href={tablePath(sight.game.id, channel, from)} scroll={from === later} small>
          {words}
        </ButtonLink>
      </p>
    );

  return (
    <div id="timeline" className="space-y-5">
      {pageLink(earlier, "Earlier")}
      {blocks.length === 0 && <Empty>{EMPTY[channel]}</Empty>}
      {blocks.map((block, index) => {
        const {
          id,
          thread,
          sceneTitle,
          entries: [first],
        } = block;
        const isElsewhere =
          sceneTitle &&
          sceneTitle !== blocks.slice(0, index).findLast((b) => b.sceneTitle)?.sceneTitle;
        return (
          <div key={id}>
            {isElsewhere && first?.fact?.weight !== "scene" && (
              <p className="eyebrow mb-3 text-center">{sceneTitle}</p>
            )}
            {thread && <Thread sight={sight} thread={thread} entries={block.entries} />}
            {!thread && first && <Entry sight={sight} entry={first} />}
          </div>
        );
      })}
      {pageLink(later, "Later")}
      <ReadingPlace
        key={channel}
        unread={unread.map(({ id }) => id)}
        newPosts={unread.filter(({ post }) => post).length}
        opensAtEnd={sight.game.phase !== "setup" || channel !== "story"}
      />
    </div>
  );
}
