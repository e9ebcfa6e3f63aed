import { say } from "@/lib/engine/phrase";
import type { Chapter, Describers, Evolvers } from "../core/chapter";
import { entry, silent } from "../core/entries";
import type { RuleName } from "../core/names";
import type { Request } from "../core/state";
import type { RequestContext, RequestEvent } from "./events";
import { moves } from "./moves";
import type { RequestMove } from "./moves";
import { requestHandlers } from "./requests";

/** What the table is told. A milestone that is put off goes unremarked. */
const PUT_OFF: Partial<Record<Request["kind"], { rule: RuleName; says: string }>> = {
  questions: { rule: "setup.questions", says: "leaves the questions open for now" },
  character: { rule: "character.replace", says: "stands aside for now, without a character" },
  choice: { rule: "choice.ending", says: "puts off the essential choice" },
};

const evolvers: Evolvers<RequestEvent> = {
  "request-made"({ request }, draft) {
    draft.state.serial++;
    draft.edit("requests").push(request);
    if (request.kind === "danger") draft.state.dangerPrompted = true;
  },
  "request-closed"({ request }, draft) {
    draft.state.requests = draft.state.requests.filter(({ id }) => id !== request.id);
  },
  "banks-fell-short"(_, draft) {
    draft.state.dangerPrompted = false;
  },
};

const describers: Describers<RequestEvent> = {
  "request-made": silent,
  "request-closed"({ request: { seat, kind }, putOff }) {
    const told = putOff && PUT_OFF[kind];
    return told ? entry(told.rule, say`${{ seat }} ${told.says}.`) : [];
  },
  "banks-fell-short": silent,
};

/** Turns that can be put off: the questions, a character, the essential choice, the milestones. */
export const requestsChapter: Chapter<RequestMove, RequestEvent, RequestContext> = {
  moves,
  handlers: requestHandlers,
  phases: { "put-off": "any" },
  evolvers,
  describers,
  irreversible: {},
};
