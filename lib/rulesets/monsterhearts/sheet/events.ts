import type { CharacterId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { SceneId } from "../core/roll-state";
import type { Forward } from "../core/state";
import type { About } from "../core/typed";
import type { DarkestSelf } from "../skins/schema";

export type SheetEvent =
  | { type: "strings-changed"; by: CharacterId; on: CharacterId; amount: number; isSpent: boolean }
  | About<"earned", { during: SceneId; what: string }>
  | About<"condition-gained", { condition: string }>
  | About<"condition-cleared", { condition: string; how?: string }>
  | About<"forward-gained", { forward: Forward }>
  | About<"harm-changed", { amount: number; total: number }>
  | About<"darkest-entered", DarkestSelf>
  | About<"darkest-left">
  | About<"edge-changed", { amount: number }>
  | About<"gang-stirred", { helping: { scene: SceneId } | null }>;

export type SheetContext = MoveContext<SheetEvent>;
