import type { CharacterId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { About } from "../core/typed";
import type { ExperienceEvent } from "../experience/events";
import type { RollingEvent } from "../rolling/events";
import type { SheetEvent } from "../sheet/events";

export type StringsEvent = About<"offer-answered", { from: CharacterId; accept: boolean }>;

export type StringsContext = MoveContext<
  StringsEvent | SheetEvent | ExperienceEvent | RollingEvent
>;
