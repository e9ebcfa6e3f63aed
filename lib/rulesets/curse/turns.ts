import { noticeTurns } from "./between-points/notice";
import { challengeTurns } from "./challenge/steps";
import type { CurseMove } from "./chapters";
import { farewellTurns } from "./characters/farewell";
import { leavingTurns } from "./characters/leaving";
import type { CurseTurn } from "./core/offers";
import type { CurseState } from "./core/state";
import { jokerTurns } from "./jokers/red";
import { narrationTurns } from "./narration/narration";
import { removalTurns } from "./removal/steps";
import { requestTurns } from "./requests/requests";

export function turns(state: CurseState): CurseTurn<CurseMove>[] {
  if (state.phase === "over") return [];
  return [
    ...challengeTurns(state),
    ...removalTurns(state),
    ...narrationTurns(state),
    ...farewellTurns(state),
    ...jokerTurns(state),
    ...requestTurns(state),
    ...leavingTurns(state),
    ...noticeTurns(state),
  ];
}
