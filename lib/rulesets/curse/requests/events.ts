import type { MoveContext } from "../core/context";
import type { Request } from "../core/state";

export type RequestEvent =
  | { type: "request-made"; request: Request }
  | { type: "request-closed"; request: Request; putOff: boolean };

export type RequestContext = MoveContext<RequestEvent>;
