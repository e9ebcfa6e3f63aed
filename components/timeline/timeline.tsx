import { voicesOf } from "@/components/composer/voices";
import { FormerSeatDrafts, OrphanedPostDrafts } from "@/components/drafts/orphaned-drafts";
import { Empty } from "@/components/ui/notice";
import { pack } from "@/components/ui/packed";
import type { Channel } from "@/lib/game/fact";
import type { SeatView } from "@/lib/game/seat-view";
import type { RecentScene } from "@/lib/timeline/move-post";
import type { TimelinePage } from "@/lib/timeline/page";
import { toBlockData } from "./block-data";
import { Blocks, type Arrival } from "./blocks";
import { ReadTracker } from "./read-tracker";
import { ScrollAnchor } from "./scroll-anchor";
import { threadFooters } from "./thread-footers";

const EMPTY: Record<Channel, string> = {
  story: "The story will be told here.",
  talk: "Talk here as yourselves: plans, questions, when you'll be away. It stays out of the book.",
  huddle: "Make your plans here. Only the players can read it.",
};

interface TimelineProps {
  seatView: SeatView;
  channel: Channel;
  page: TimelinePage;
  scenes: RecentScene[];
  arrival?: Arrival;
}

export function Timeline({ seatView, channel, page, scenes, arrival }: TimelineProps) {
  const { blocks, gaps, ...place } = page;
  const { game, me } = seatView;
  const unread = blocks.flatMap(({ entries }) => entries.filter((entry) => entry.isUnread));
  const isStoryShut = game.phase === "finished" || me.role === "spectator";
  const openChannel = channel === "story" && isStoryShut ? "talk" : channel;
  // A practice table opens at its last post. Nothing there is unread, and a newcomer should read
  // the situation before being asked to act.
  const isPractice = game.kind === "practice" && channel === "story";

  return (
    <ScrollAnchor>
      <div
        id="timeline"
        data-setup={(game.phase === "setup" && channel === "story") || undefined}
        data-opens-at-last-post={isPractice || undefined}
        className="space-y-5"
      >
        {blocks.length === 0 && <Empty>{EMPTY[channel]}</Empty>}
        <ReadTracker
          key={channel}
          channel={channel}
          unread={unread.map(({ id }) => id)}
          newPosts={unread.filter(({ post }) => post).length}
          {...place}
        >
          <Blocks
            channel={channel}
            blocks={pack(toBlockData(seatView, blocks, scenes))}
            footers={threadFooters(seatView, blocks)}
            voices={channel === "story" ? voicesOf(seatView) : []}
            gaps={gaps}
            isSettingUp={game.phase === "setup"}
            arrival={arrival}
          />
        </ReadTracker>
        <OrphanedPostDrafts
          channel={channel}
          into={openChannel}
          opensScenes={me.role === "gm" && (game.phase === "setup" || game.phase === "play")}
        />
        {game.kind === "real" && channel === "story" && <FormerSeatDrafts into={openChannel} />}
      </div>
    </ScrollAnchor>
  );
}
