import type { MoveContext } from "../core/context";
import type { About } from "../core/typed";
import type { SheetEvent } from "../sheet/events";
import type { Stat } from "../skins/stats";

export type ExperienceEvent =
  | About<"experience-changed", { amount: number; why: string }>
  | About<"highlights-reopened", { session: number }>
  | About<"highlighted", { stats: Stat[]; isComplete: boolean }>;

export type ExperienceContext = MoveContext<ExperienceEvent | SheetEvent>;
