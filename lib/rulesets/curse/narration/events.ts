import type { MoveContext } from "../core/context";
import type { Narration } from "../core/state";

export type NarrationEvent =
  | { type: "narration-asked"; narration: Narration }
  | { type: "narrated"; narration: Narration }
  | { type: "results-narrated"; narrations: Narration[] };

export type NarrationContext = MoveContext<NarrationEvent>;
