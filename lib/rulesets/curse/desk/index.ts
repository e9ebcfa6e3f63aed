import type { Desk } from "@/lib/engine/desk";
import type { CurseMove } from "../chapters";
import type { CurseState } from "../core/state";
import { challenge } from "./challenge";
import { danger } from "./danger";

/** What the GM can prepare, besides scenes. */
export const desk: Desk<CurseState, CurseMove> = {
  introduce: ({ name, description }) => ({ type: "add-npc", name, history: description }),
  moves: { challenge, danger },
};
