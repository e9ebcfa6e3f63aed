import { ClaimQueue } from "@/components/awards/claim-queue";
import { playersIn } from "@/components/composer/voices";
import { INVITATIONS_ID } from "@/components/membership/invitations";
import { ResumeTurn } from "@/components/safety/paused";
import { SceneForm } from "@/components/scenes/scene-form";
import { CommandButton } from "@/components/seat/command-button";
import { tablePath } from "@/components/seat/paths";
import { buttonClass } from "@/components/ui/button";
import type { PendingClaim } from "@/lib/awards/queue";
import type { SeatView, TurnView } from "@/lib/game/seat-view";

interface TableTurnProps {
  seatView: SeatView;
  turn: TurnView;
  claims: PendingClaim[];
}

/**
 * The controls for a turn that comes from the table, such as a spotlight, and not from the ruleset.
 */
export function TableTurn(props: TableTurnProps) {
  const { seatView, turn, claims } = props;
  const story = (thread?: string): string => tablePath(seatView.game.id, "story", thread);
  if (turn.kind === "claims") return <ClaimQueue seatView={seatView} claims={claims} />;
  if (turn.kind === "gather") {
    return (
      <>
        <p className="text-soft">
          Play starts when set-up is done and someone has a character. Whatever was put off is below
          the invitations.
        </p>
        <a
          href={`${story()}#${INVITATIONS_ID}`}
          className={buttonClass({ look: "primary" }, "w-full")}
        >
          Go to the invitations
        </a>
      </>
    );
  }
  if (turn.kind === "resume")
    return <ResumeTurn gameId={seatView.game.id} sceneId={turn.sceneId ?? ""} />;
  const isLead = turn.kind === "lead";
  if (isLead && !turn.sceneId) return <SceneForm players={playersIn(seatView)} open={[]} />;

  // Links to the composer under the story, which has more room than the turn panel.
  const box = `${story(turn.threadId ?? undefined)}#write-${turn.threadId ?? "story"}`;
  return (
    <>
      <p className="text-soft">{whatToWrite(props)}</p>
      <div className="flex flex-wrap gap-2">
        <a href={box} className={buttonClass({ look: "primary" }, "grow")}>
          Write
        </a>
        <CommandButton command="pass" input={{ turnId: turn.id }}>
          {isLead ? "Back to the players" : "Pass"}
        </CommandButton>
      </div>
    </>
  );
}

function whatToWrite({ seatView: { award, me }, turn }: TableTurnProps): string {
  if (turn.kind === "epilogue") {
    const subject = me.role === "gm" ? "the world" : "your character";
    return `Say what became of ${subject}. The book closes when everyone has written or passed.`;
  }
  if (turn.kind === "lead") return "Narrate how the world answers, or make one of the moves below.";
  if (me.role === "gm") return "A line or two is enough.";
  // Only a conversation about the fallen hands out a spotlight within a thread.
  return turn.threadId && award
    ? `Say what you remember of them. Afterwards you can claim ${award.name}s on your post.`
    : "Say what your character does, says or notices. A line or two is enough.";
}
