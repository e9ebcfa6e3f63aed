import { sentence } from "@/lib/engine/labels";
import { say } from "@/lib/engine/phrase";
import type { Chapter, Describers, Evolvers } from "../core/chapter";
import { beat, mechanic, outcome, silent, type MhEntry } from "../core/entries";
import type { RequestEvent } from "../core/requests";
import type { Request } from "../core/state";
import { withPc } from "../core/update";
import type { RequestsContext } from "./events";
import { requestsMoves, type RequestsMove } from "./moves";
import { putOffHandlers } from "./put-off";

const requestsEvolvers: Evolvers<RequestEvent> = {
  "request-opened": ({ request }, state) => {
    const next = { ...state, requests: [...state.requests, request] };
    if (request.kind !== "intimacy") return next;
    return withPc(next, request.from, ({ overtures }) => ({ overtures: overtures + 1 }));
  },
  "request-closed": ({ id }, state) => ({
    ...state,
    requests: state.requests.filter((request) => request.id !== id),
  }),
};

function describeRequest(request: Request): MhEntry[] {
  if (!("character" in request)) return [];
  const who = { character: request.character };
  switch (request.kind) {
    case "roll":
      return mechanic(
        say`The MC asks ${who} for a move: ${sentence(request.move.name)}`,
        "roll.asked",
      );
    case "offer": {
      const favour = request.favour ? `: ${sentence(request.favour)}` : ".";
      const says = say`${{ character: request.from }} wants something of ${who}${favour}`;
      return outcome(says, "string.on-pc", { character: request.from });
    }
    case "death":
      return beat(say`${who} is at death's door.`, "harm.death", who);
    case "step-in": {
      const { from, on } = request.blow;
      const says = say`${{ character: from }} goes for ${{ character: on }}, and ${who} could step in.`;
      return mechanic(says, "grown.intervene");
    }
    default:
      return [];
  }
}

const requestsDescribers: Describers<RequestEvent> = {
  "request-opened": ({ request }) => describeRequest(request),
  "request-closed": silent,
};

/** Opening, closing and putting off requests: the turns that are not part of a roll. */
export const requestsChapter = {
  moves: requestsMoves,
  setupMoves: ["put-off"],
  handlers: putOffHandlers,
  evolvers: requestsEvolvers,
  describers: requestsDescribers,
  irreversible: {
    // Asking for a Threat's move shows it to the table.
    "request-opened": ({ request }) =>
      request.kind === "roll" && request.move.key.startsWith("threat-"),
  },
  requestPrompts: {},
  questionPrompts: {},
} satisfies Chapter<RequestsMove, RequestEvent, RequestsContext>;
