import type { Script } from "@/lib/engine/script";
import type { CurseMove } from "../../chapters";
import type { CurseState } from "../../core/state";
import { settleAndDeal } from "../steps/challenges";
import { GM, makeCharacter } from "../steps/direction";
import { errata } from "./errata";
import { ANSWERS, BRIDIE, GETHIN, TAM } from "./setup";
import { SANDS_TRIALS, theSands } from "./the-sands";
import { OPENING, theWhiteRoom, WHITE_ROOM_TRIALS } from "./the-white-room";

export const sample: Script<CurseState, CurseMove> & { teaser: string } = {
  title: "Low Water",
  teaser: OPENING,
  seed: 705,
  parts: {
    [GM]: "GM",
    bridie: "Bridie’s player",
    gethin: "Gethin’s player",
    tam: "Tam’s player",
  },
  *steps(stage) {
    yield makeCharacter("bridie", BRIDIE);
    yield makeCharacter("gethin", GETHIN);
    yield makeCharacter("tam", TAM);
    yield settleAndDeal(stage, ANSWERS, [...WHITE_ROOM_TRIALS, ...SANDS_TRIALS]);
    yield* theWhiteRoom(stage);
    yield* theSands(stage);
    yield* errata(stage);
  },
};
