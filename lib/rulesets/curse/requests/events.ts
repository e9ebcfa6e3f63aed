import type { MoveContext } from "../core/context";
import type { Request } from "../core/state";

export type RequestEvent =
  | { type: "request-made"; request: Request }
  | { type: "request-closed"; request: Request; putOff: boolean }
  /** The Banks are no longer full, so the GM will be told when they are again. */
  | { type: "banks-fell-short" };

export type RequestContext = MoveContext<RequestEvent>;
