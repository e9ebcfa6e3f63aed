import { Piece } from "@/components/ui/piece";
import { Asked, Move } from "./common/move";
import type { AnswerProps } from "./common/props";
import { answersTo, Lesson, TileNote, Ways } from "./common/ways";

const TILES = {
  "joker-fetch": (
    <>
      Fetch <TileNote>any card you name</TileNote>
    </>
  ),
  "joker-refresh": (
    <>
      Refresh <TileNote>for nothing</TileNote>
    </>
  ),
  "table-joker": (
    <>
      Share <TileNote>for anyone, later</TileNote>
    </>
  ),
};

/** A red Joker has turned up. Sharing it is preselected, as that spends nothing. */
export function RedJoker(props: AnswerProps) {
  const { sight } = props;
  const offers = answersTo(props, "table-joker");
  const joker = sight.view.players.find(({ seat }) => seat === sight.me.id)?.jokers[0];
  if (!offers || !joker) return null;
  return (
    <Move offers={offers}>
      <div className="face-off">
        <Piece piece={joker} size="large" revealed />
        <div>
          <strong>A stroke of luck</strong>
          <Lesson rule="joker.red">If you play a card first, the Joker goes to the table.</Lesson>
        </div>
      </div>
      <Ways offers={offers} tiles={TILES} />
      <Asked />
    </Move>
  );
}
