import Link from "next/link";
import { pagePath } from "@/components/seat/paths";
import { Panel } from "@/components/ui/panel";
import type { SeatView } from "@/lib/game/seat-view";

/** Tells a GM who is waiting for players that the first scene is on the desk. */
export function StoryReady({ seatView: { game, desk } }: { seatView: SeatView }) {
  const scene = desk.find(({ kind, isPlayed }) => kind === "scene" && !isPlayed);
  return (
    scene && (
      <Panel title="Your first scene is ready">
        <p>
          You can open <cite className="font-book">{scene.title}</cite> once play starts. Meanwhile,
          read it on{" "}
          <Link href={pagePath(game.id, "desk")} prefetch={false} className="link">
            your desk
          </Link>
          , where only you can see it.
        </p>
      </Panel>
    )
  );
}
