import type { ReactNode } from "react";
import { XCardButton } from "@/components/safety/x-card-button";
import { tablePath } from "@/components/seat/paths";
import { NEXT_UNREAD_ID } from "@/components/timeline/next-unread";
import { buttonClass } from "@/components/ui/button";
import type { Channel } from "@/lib/game/fact";
import type { SeatView } from "@/lib/game/seat-view";
import { MatsSheet } from "./mats-sheet";
import { isMyTurn, statusOf } from "./status";

interface TableLayoutProps {
  /** What stays at the top of the column: the tabs, and a line or two under them. */
  top: ReactNode;
  /** A `TurnLink`. */
  status: ReactNode;
  mats: ReactNode;
  children: ReactNode;
}

/** One column, to be read down and then acted on, between two bars. */
export function TableLayout({ top, status, mats, children }: TableLayoutProps) {
  return (
    <MatsSheet mats={mats}>
      <main>
        <div className="sticky top-14 z-10 border-b border-line bg-ground">{top}</div>
        <div className="mx-auto max-w-[39rem] space-y-5 px-4 pt-5 pb-24">{children}</div>
      </main>
      <nav aria-label="Turn and mats" className="bottom-bar">
        <div>
          <XCardButton look="plain" className="desk:hidden" />
          <div id={NEXT_UNREAD_ID} className="contents" />
          {status}
          <a id="open-mats" href="#mats" className={buttonClass({}, "w-16 shrink-0 desk:hidden")}>
            Mats
          </a>
        </div>
      </nav>
    </MatsSheet>
  );
}

/** Says whose turn it is, and leads to the foot of the story. */
export function TurnLink({ seatView, channel }: { seatView: SeatView; channel: Channel }) {
  const status = statusOf(seatView);
  return (
    <>
      <a
        id="open-turn"
        href={`${channel === "story" ? "" : tablePath(seatView.game.id, "story")}#turn`}
        className={buttonClass({ look: isMyTurn(seatView) ? "primary" : "plain" })}
      >
        <span className="line-clamp-2">{status}</span>
      </a>
      {/* `visible`, because a desktop hides the bar once the decision is in sight. */}
      <p role="status" className="sr-only visible">
        {status}
      </p>
    </>
  );
}
