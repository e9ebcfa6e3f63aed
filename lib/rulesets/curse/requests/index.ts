import { say } from "@/lib/engine/phrase";
import type { Chapter, Describers, Evolvers } from "../core/chapter";
import { entry, silent } from "../core/entries";
import type { RequestContext, RequestEvent } from "./events";
import { moves } from "./moves";
import type { RequestMove } from "./moves";
import { requestHandlers } from "./requests";

const PUT_OFF = {
  questions: { rule: "setup.questions", says: "leaves the questions open for now" },
  character: { rule: "character.replace", says: "stands aside for now, without a character" },
  choice: { rule: "choice.ending", says: "puts off the essential choice" },
} as const;

const evolvers: Evolvers<RequestEvent> = {
  "request-made"({ request }, draft) {
    draft.state.serial++;
    draft.edit("requests").push(request);
  },
  "request-closed"({ request }, draft) {
    draft.state.requests = draft.state.requests.filter(({ id }) => id !== request.id);
  },
};

const describers: Describers<RequestEvent> = {
  "request-made": silent,
  "request-closed": ({ request: { seat, kind }, putOff }) =>
    putOff ? entry(PUT_OFF[kind].rule, say`${{ seat }} ${PUT_OFF[kind].says}.`) : [],
};

/** Turns that can be put off: settling the questions, making a character, the essential choice. */
export const requestsChapter: Chapter<RequestMove, RequestEvent, RequestContext> = {
  moves,
  handlers: requestHandlers,
  phases: { "put-off": "any" },
  evolvers,
  describers,
  irreversible: {},
};
