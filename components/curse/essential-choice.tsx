import { MovesOn } from "@/components/offers/moves-on";
import { Candle } from "./candle";
import { Move, Words } from "./common/move";
import type { AnswerProps } from "./common/props";
import { answersTo, Lesson, TileNote, Ways } from "./common/ways";

/** The candle or the dark. The curse is final, so it is never preselected. */
export function EssentialChoice(props: AnswerProps) {
  const { sight } = props;
  const offers = answersTo(props, "light-candle", "put-off");
  const player = sight.view.players.find(({ seat }) => seat === sight.me.id);
  if (!offers || !player) return null;
  const { filled, of } = player.wick;
  const mayLight = offers[0].type === "light-candle";
  const tiles = {
    "light-candle": (
      <>
        <Candle player={{ ...player, choice: "candle" }} />
        Light a candle <TileNote>Defy Him</TileNote>
      </>
    ),
    "curse-darkness": (
      <>
        <span className="eclipse my-[1.1875rem]" />
        Curse the darkness <TileNote>Give in to Him</TileNote>
      </>
    ),
    "put-off": (
      <>
        <Candle player={player} />
        Not yet <TileNote>The goal waits</TileNote>
      </>
    ),
  };
  return (
    <>
      <Move offers={offers}>
        <Ways offers={offers} tiles={tiles} isPictured />
        <Lesson rule="choice.ending">
          {mayLight
            ? "The choice is final, for every character you play."
            : `Lighting a candle takes a full Wick. You have ${filled} of ${of}.`}
        </Lesson>
        <Words />
      </Move>
      {!mayLight && <MovesOn seatView={sight} subjects={["candle"]} />}
    </>
  );
}
