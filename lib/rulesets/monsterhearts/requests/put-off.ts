import { STALE } from "../core/refusals";
import type { Request } from "../core/state";
import { askHighlights } from "../experience/highlights";
import { askToBegin } from "../setup/beginning";
import type { RequestsHandlers } from "./moves";

const CAN_WAIT: readonly Request["kind"][] = [
  "character",
  "backstory",
  "advance",
  "roll",
  "npc-death",
  "season",
];

export const putOffHandlers = {
  "put-off"(context, { turn }) {
    const request = context.state.requests.find(({ id }) => id === turn);
    if (request?.seat !== context.actor.seat || !CAN_WAIT.includes(request.kind)) return STALE;
    context.close(request);
    if (request.kind === "character") askToBegin(context);
    if (request.kind === "backstory") askHighlights(context);
  },
} satisfies RequestsHandlers;
