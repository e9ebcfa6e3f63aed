import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { Dice, Modifier, Order, Roll, Step } from "../core/roll-state";
import type { Burden, Forward } from "../core/state";
import type { About } from "../core/typed";
import type { ExperienceEvent } from "../experience/events";
import type { Band } from "../rulebook/numbers";
import type { SheetEvent } from "../sheet/events";

export type RollingEvent =
  | { type: "roll-made"; roll: Roll; using?: { condition: string; how: string } }
  /** The Forwards and burdens that a roll used up. */
  | About<"carried-spent", { forwards: Forward[]; burdens: Burden[] }>
  | About<"burden-added", { burden: Burden }>
  /**
   * `dice` is the roll after the change. With no `modifier` and no `turnedOn`, the character
   * passed.
   */
  | About<
      "roll-swayed",
      {
        roll: string;
        dice: Dice;
        modifier: Modifier | null;
        ordered: number;
        turnedOn?: CharacterId;
        /** What is left of the roller's limit, if they set one and this was their turn. */
        limit?: number;
      }
    >
  | About<"roll-settled", { roll: string; band: Band; total: number }>
  | { type: "question-asked"; roll: string; waiting: NonNullable<Roll["waiting"]>; steps: Step[] }
  | About<"outcome-told", { text: string; them: CharacterId[] }>
  | { type: "telling-handed-over"; roll: string }
  | About<"price-named">
  | { type: "roll-closed"; roll: string }
  | About<"roll-voided", { move: string }>
  | { type: "telling-opened"; roll: string }
  /** `isEarly` is set if the roll still waits for someone, so that its thread stays open. */
  | About<"telling-ended", { isTold: boolean; isEarly?: boolean }>
  | About<"string-withheld", { move: string }>
  | About<"stood-by">
  | { type: "limit-dropped"; roll: string }
  | { type: "order-set"; seat: SeatId; order: Order }
  /** `needed` is set if the order stopped itself: the Strings that the roll would have taken. */
  | About<"order-dropped", { seat: SeatId; needed?: number }>;

export type RollingContext = MoveContext<RollingEvent | SheetEvent | ExperienceEvent>;
