import type { MoveContext } from "../core/context";
import type { RequestEvent } from "../core/requests";
import type { ExperienceEvent } from "../experience/events";
import type { SetupEvent } from "../setup/events";
import type { SheetEvent } from "../sheet/events";

export type RequestsContext = MoveContext<RequestEvent | SheetEvent | ExperienceEvent | SetupEvent>;
