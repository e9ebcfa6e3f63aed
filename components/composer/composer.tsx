import { screensFor } from "@/components/registry";
import { PostedMove } from "@/components/table/posted-move";
import { ButtonLink } from "@/components/ui/button";
import type { Channel } from "@/lib/game/fact";
import type { SeatView } from "@/lib/game/seat-view";
import { StoryComposer } from "./story-composer";
import { TalkComposer } from "./talk-composer";
import { playersIn, voicesOf, whisperingIn } from "./voices";

/** The box at the foot of a timeline. */
export function Composer({ seatView, channel }: { seatView: SeatView; channel: Channel }) {
  const { game, me } = seatView;
  if (channel === "talk") return <TalkComposer channel="talk" label="Say something to the table" />;
  if (channel === "huddle") {
    return (
      <TalkComposer
        channel="huddle"
        label={`Say something that the ${seatView.gmTitle} can't read`}
      />
    );
  }
  if (game.phase === "finished") {
    return (
      <ButtonLink href={`/games/${game.id}/story`} look="primary" className="w-full">
        Read the book
      </ButtonLink>
    );
  }
  if (me.role === "spectator" || game.phase === "setup") return null;

  const isEpilogue = game.phase === "epilogue";
  const players = playersIn(seatView).filter(({ id }) => id !== me.id);
  const myTurn = seatView.turns.find(
    (it) => it.seatId === me.id && it.source === "table" && it.sceneId && !it.threadId,
  );
  return (
    <div className="space-y-3">
      <StoryComposer
        label={isEpilogue ? "Your epilogue" : "What happens next?"}
        voices={voicesOf(seatView)}
        whispering={whisperingIn(seatView)}
        scenes={seatView.scenes}
        sceneId={myTurn?.sceneId ?? seatView.sceneId}
        spotlight={isEpilogue ? undefined : { players, goesToCast: me.role === "gm" }}
      />
      <PostedMove screens={screensFor(game.ruleset)} seatView={seatView} />
    </div>
  );
}
