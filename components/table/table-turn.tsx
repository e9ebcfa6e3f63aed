import { ClaimQueue } from "@/components/awards/claim-queue";
import { rememberingBy } from "@/components/awards/claims-data";
import { RemembranceForm } from "@/components/awards/lazy";
import { ThreadForm } from "@/components/composer/thread-composer";
import { playersIn, voicesOf } from "@/components/composer/voices";
import { NextScene } from "@/components/desk/at-hand";
import { INVITATIONS_ID } from "@/components/membership/invitations";
import { ResumeTurn } from "@/components/safety/paused";
import { SceneForm } from "@/components/scenes/lazy";
import { CommandButton } from "@/components/seat/command-button";
import { buttonClass } from "@/components/ui/button";
import type { PendingClaim } from "@/lib/awards/queue";
import type { SeatView, TurnView } from "@/lib/game/seat-view";

interface TableTurnProps {
  seatView: SeatView;
  turn: TurnView;
  claims: PendingClaim[];
}

/** The controls for a turn that comes from the table, unless the story's box answers it. */
export function TableTurn({ seatView, turn, claims }: TableTurnProps) {
  const { game } = seatView;
  if (turn.kind === "claims") return <ClaimQueue seatView={seatView} claims={claims} />;
  if (turn.kind === "resume") return <ResumeTurn gameId={game.id} sceneId={turn.sceneId ?? ""} />;
  if (turn.kind === "gather") {
    return (
      <>
        <p className="text-soft">
          {seatView.seats.some(({ role }) => role === "player")
            ? "Play starts when set-up is done and someone has a character. Whatever was put off is below the invitations."
            : "No player has taken a seat yet. Once your invitations are out, you can leave: Vigil tells you when you are needed."}
        </p>
        <a href={`#${INVITATIONS_ID}`} className={buttonClass({ look: "primary" }, "w-full")}>
          Go to the invitations
        </a>
      </>
    );
  }
  if (!turn.threadId) {
    return (
      <NextScene sight={seatView}>
        <SceneForm players={playersIn(seatView)} open={[]} />
      </NextScene>
    );
  }

  // Only a conversation about the fallen hands out a spotlight within a thread.
  const remembering = rememberingBy(seatView, turn.about);
  const box = { threadId: turn.threadId, voices: voicesOf(seatView) };
  return (
    <>
      {remembering ? (
        <RemembranceForm {...box} {...remembering} />
      ) : (
        <ThreadForm {...box} label="What do you remember?" />
      )}
      <Pass turn={turn} />
    </>
  );
}

/** Ends a turn to write without writing. `where` tells several such turns apart. */
export function Pass({ turn, where }: { turn: TurnView; where?: string }) {
  return (
    <div className="flex flex-wrap justify-center gap-2">
      <CommandButton command="pass" input={{ turnId: turn.id }} look="quiet" small>
        {turn.kind === "lead" ? "Back to the players" : "Pass"}
        {where}
      </CommandButton>
    </div>
  );
}
