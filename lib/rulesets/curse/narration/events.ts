import type { MoveContext } from "../core/context";
import type { Narration } from "../core/state";

export type NarrationEvent =
  { type: "narration-asked"; narration: Narration } | { type: "narrated"; narration: Narration };

export type NarrationContext = MoveContext<NarrationEvent>;
