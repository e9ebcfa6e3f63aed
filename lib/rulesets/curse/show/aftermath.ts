import { pieceOf } from "../core/cards";
import type { CurseState } from "../core/state";
import { conditionOf } from "../removal/resolution";
import type { AftermathView } from "../view";
import { conditionView, contestViews } from "./contests";

export function aftermathView(state: CurseState): AftermathView | null {
  const { aftermath } = state;
  const untold = state.narrations.filter(
    ({ telling }) => telling.of === "removal" && telling.thread === aftermath?.id,
  );
  if (!aftermath || untold.length === 0) return null;
  return {
    id: aftermath.id,
    suits: contestViews(state, aftermath.suits, []),
    fates: aftermath.fates.map(({ seat, character, card }) => {
      const asked = untold.find((narration) => narration.character === character);
      return {
        seat,
        character,
        piece: pieceOf(card),
        condition: conditionView(conditionOf(aftermath, card)),
        narration: asked ? { turn: asked.id, seat: asked.seat } : null,
      };
    }),
  };
}
