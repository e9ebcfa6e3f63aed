import { option, someOf } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { answersRequest } from "../core/handlers";
import { areDistinct, findPc, isQuiet, pcsOf, required, stringsHeld } from "../core/lookup";
import { offer } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { refuse } from "../core/refusals";
import { findRequest, type RequestOf } from "../core/requests";
import type { Pc, State } from "../core/state";
import { signed, STATS, STATS_ARE_FOR, type Stat } from "../skins/stats";
import type { ExperienceContext } from "./events";
import type { ExperienceHandlers, ExperienceOffer } from "./moves";

const RULE = "xp.highlight";

/** The player with the most Strings on a character, if there is just one. */
function playerWithMostStrings(state: State, { id }: Pc): SeatId | undefined {
  const held = pcsOf(state).map((pc) => ({ seat: pc.seat, count: stringsHeld(state, pc.id, id) }));
  const most = Math.max(1, ...held.map(({ count }) => count));
  const [first, ...tied] = held.filter(({ count }) => count === most);
  return first && tied.length === 0 && !isQuiet(state, first.seat) ? first.seat : undefined;
}

/** Asks for this session's highlights. A character's first wait for their own backstory's Strings. */
export function askHighlights(context: ExperienceContext): void {
  const { state } = context;
  const { phase, session, requests, mc } = state;
  if (phase !== "play") return;
  for (const pc of pcsOf(state).filter(({ picking }) => picking.session < session)) {
    const character = pc.id;
    if (session === 1 && !pc.hasBackstory && findRequest(state, "backstory", character)) continue;
    for (const old of requests) {
      if (old.kind === "highlight" && old.character === character) context.close(old);
    }
    context.record({ type: "highlights-reopened", character, session });
    const player = playerWithMostStrings(state, pc);
    if (player) context.request(player, { kind: "highlight", character, count: 1 });
    context.request(mc, { kind: "highlight", character, count: player ? 1 : 2 });
  }
}

function unpicked({ picking }: Pc): Stat[] {
  return STATS.filter((stat) => !picking.stats.includes(stat));
}

export const highlightHandlers = {
  highlight: answersRequest("highlight", (context, { stats }, { character, count }) => {
    const pc = required(findPc(context.state, character));
    const open = unpicked(pc);
    if (stats.length !== count || !areDistinct(stats) || stats.some((it) => !open.includes(it))) {
      return refuse("wrong-stats", `Pick ${count} of: ${open.join(", ")}.`, RULE);
    }
    const isComplete = pc.picking.stats.length + count === 2;
    context.record({ type: "highlighted", character, stats, isComplete });
  }),
} satisfies ExperienceHandlers;

/** The safe default: keeps the character's present highlights where it can. */
function defaultHighlight(pc: Pc, { id, count }: RequestOf<"highlight">) {
  const isOld = (stat: Stat): number => Number(pc.highlights.includes(stat));
  const stats = unpicked(pc).sort((a, b) => isOld(b) - isOld(a));
  return { type: "highlight" as const, turn: id, stats: stats.slice(0, count) };
}

export const highlightPrompts: RequestPrompts<"highlight", ExperienceOffer> = {
  highlight: {
    turn: (request, state) => ({
      task: say`highlight ${request.count === 1 ? "a stat" : "two stats"} for ${{ character: request.character }}`,
      help: ["Rolling a highlighted stat marks experience. Pick what you want to see more of."],
      rule: RULE,
      // The turn is about a sheet, so it belongs to no scene.
      scene: undefined,
      default: defaultHighlight(required(findPc(state, request.character)), request),
    }),
    offers(request, state) {
      const { id, character, count } = request;
      const pc = required(findPc(state, character));
      const options = unpicked(pc).map((stat) => option(stat, stat, signed(pc.stats[stat])));
      const fields = [
        someOf("stats", `Pick ${count}`, options, [count, count], { hint: [STATS_ARE_FOR] }),
      ];
      return [offer(id, "Highlight", RULE, defaultHighlight(pc, request), fields)];
    },
  },
};
