import type { CharacterId } from "@/lib/engine/seats";
import type { SceneId } from "../core/roll-state";
import type { State } from "../core/state";
import type { SheetContext } from "./events";

export function hasEarned(state: State, scene: SceneId, id: CharacterId, what: string): boolean {
  return state.earned.some((it) => it.scene === scene && it.character === id && it.what === what);
}

export function noteEarned(context: SheetContext, character: CharacterId, what: string): void {
  context.record({ type: "earned", character, during: context.scene, what });
}
