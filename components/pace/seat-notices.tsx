import type { ReactNode } from "react";
import { CommandButton } from "@/components/seat/command-button";
import { Note } from "@/components/ui/notice";
import { When } from "@/components/ui/when";
import type { SeatView } from "@/lib/game/seat-view";

/** Notices about the reader's own seat, such as being quiet or away. Usually there are none. */
export function SeatNotices({ seatView }: { seatView: SeatView }) {
  const { me, game } = seatView;
  return (
    <>
      {me.isQuiet && game.phase !== "finished" && (
        <ComeBackNotice>
          Your seat is quiet: its turns take their safe default at once, and nothing new waits for
          you.
        </ComeBackNotice>
      )}
      {me.awayUntil && (
        <ComeBackNotice>
          You are away until <When at={me.awayUntil} />, and your clocks are stopped.
        </ComeBackNotice>
      )}
      {seatView.canTakeOver && <TakeOver seatView={seatView} />}
    </>
  );
}

export function LateReminders({ seatView: { areRemindersLate, me } }: { seatView: SeatView }) {
  return (
    areRemindersLate &&
    me.role !== "spectator" && (
      <p className="text-sm text-soft">
        This server seldom checks its clocks, so reminders will be late, and so will whatever
        follows a missed deadline.
      </p>
    )
  );
}

function ComeBackNotice({ children }: { children: ReactNode }) {
  return (
    <Note>
      <div className="flex flex-wrap items-center gap-2 py-1">
        <p className="w-full">{children}</p>
        <CommandButton command="comeBack" input={{}} look="primary" small>
          I’m back
        </CommandButton>
      </div>
    </Note>
  );
}

function TakeOver({ seatView }: { seatView: SeatView }) {
  const { gmTitle, me, seats } = seatView;
  const gm = seats.find(({ role }) => role === "gm");
  const ownSeat = me.role === "player" ? " You leave your own seat, to give away or retire." : "";
  return (
    <Note>
      <div className="flex flex-wrap items-center gap-2 py-1">
        <p className="w-full">
          {gm?.isOccupied
            ? `${gm.name} ${seatView.isGmLockedOut ? "can’t sign in at present" : "has been silent for a long time"}.`
            : `The ${gmTitle} has left.`}{" "}
          You can keep the story going.
        </p>
        <CommandButton
          command="takeOver"
          input={{}}
          warning={`You will see the ${gmTitle}’s secrets and hold their turns.${ownSeat}`}
          look="primary"
          small
        >
          Take over as {gmTitle}
        </CommandButton>
      </div>
    </Note>
  );
}
