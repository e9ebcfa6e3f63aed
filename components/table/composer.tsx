import { StoryComposer } from "@/components/composer/story-composer";
import { TalkComposer } from "@/components/composer/talk-composer";
import { playersIn, voicesOf, whisperingIn } from "@/components/composer/voices";
import { ButtonLink } from "@/components/ui/button";
import type { Channel } from "@/lib/game/fact";
import type { SeatView } from "@/lib/game/seat-view";
import { PostedMove } from "./posted-move";
import type { RulesetScreens } from "./screens";

interface ComposerProps {
  screens: RulesetScreens;
  seatView: SeatView;
  channel: Channel;
}

/** The box at the foot of a timeline. */
export function Composer({ screens, seatView, channel }: ComposerProps) {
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
  const sceneId = myTurn?.sceneId ?? seatView.sceneId ?? undefined;
  return (
    <div className="space-y-3">
      <StoryComposer
        label={isEpilogue ? "Your epilogue" : "What happens next?"}
        voices={voicesOf(seatView)}
        whispering={whisperingIn(seatView)}
        scenes={seatView.scenes}
        sceneId={sceneId}
        spotlight={isEpilogue ? undefined : { players, goesToCast: me.role === "gm" }}
      />
      <PostedMove screens={screens} seatView={seatView} sceneId={sceneId} />
    </div>
  );
}
