import type { z } from "zod";
import type { MoveHandlers } from "../core/handlers";
import { answer } from "../core/schemas";
import type { RequestsContext } from "./events";

export const requestsMoves = [answer("put-off", {})];

type Schema = (typeof requestsMoves)[number];
export type RequestsMove = z.output<Schema>;
export type RequestsHandlers = MoveHandlers<RequestsMove, RequestsContext>;
