import { StoryComposer } from "@/components/composer/story-composer";
import { TalkComposer } from "@/components/composer/talk-composer";
import { playersIn, voicesOf, whisperingIn } from "@/components/composer/voices";
import type { Channel } from "@/lib/game/fact";
import type { SeatView } from "@/lib/game/seat-view";
import { isWritingTurn, myTurns } from "./my-turns";
import { PostedMove } from "./posted-move";
import type { RulesetScreens } from "./screens";

/** The box at the foot of table talk or the huddle. */
export function TalkBox({ seatView, channel }: { seatView: SeatView; channel: Channel }) {
  return channel === "huddle" ? (
    <TalkComposer
      channel="huddle"
      label={`Say something that the ${seatView.gmTitle} can't read`}
    />
  ) : (
    <TalkComposer channel="talk" label="Say something to the table" />
  );
}

export function mayWriteStory({ game, me }: SeatView): boolean {
  return me.role !== "spectator" && (game.phase === "play" || game.phase === "epilogue");
}

function promptFor({ game, me, names }: SeatView, isMyTurn: boolean): string {
  if (game.phase === "epilogue") return "Your epilogue";
  const character = isMyTurn && names.characters[me.character ?? ""];
  return character ? `What does ${character} do?` : "What happens next?";
}

/** The box at the foot of the story. */
export function StoryBox({ screens, seatView }: { screens: RulesetScreens; seatView: SeatView }) {
  const { game, me } = seatView;
  const isEpilogue = game.phase === "epilogue";
  const players = playersIn(seatView).filter(({ id }) => id !== me.id);
  const turn = myTurns(seatView).find(isWritingTurn);
  const sceneId = turn?.sceneId ?? seatView.sceneId ?? undefined;
  const subject = me.role === "gm" ? "the world" : "your character";
  return (
    <div className="space-y-3">
      <StoryComposer
        label={promptFor(seatView, turn !== undefined)}
        placeholder={
          turn && (isEpilogue ? `Say what became of ${subject}` : "A line or two is enough")
        }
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
