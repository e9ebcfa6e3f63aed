import { say } from "@/lib/engine/phrase";
import type { Chapter, Describers, Evolvers } from "../core/chapter";
import { beat, silent } from "../core/entries";
import type { TheBetweenContext, TheBetweenEvent } from "./events";
import { gatewayHandlers } from "./gateways";
import { meditationHandlers } from "./meditation";
import { moves, type TheBetweenMove } from "./moves";
import { navigationHandlers } from "./navigation";

const evolvers: Evolvers<TheBetweenEvent> = {
  "meditations-renewed"(_, draft) {
    draft.state.players = draft.state.players.map((player) => ({ ...player, meditated: false }));
  },
  "gateway-crossed"({ seat, into }, draft) {
    draft.character(seat).inBetween = into;
  },
};

const describers: Describers<TheBetweenEvent> = {
  "meditations-renewed": silent,
  "gateway-crossed": ({ character, into }) =>
    beat("gate.open", say`${{ character }} steps ${into ? "into" : "out of"} the Between.`, {
      character,
    }),
};

/**
 * Meditating, using gateways and navigating. This is apart from `between-points/` because most of these
 * moves start a Character Challenge, and Challenges in turn change the pool.
 */
export const theBetweenChapter: Chapter<TheBetweenMove, TheBetweenEvent, TheBetweenContext> = {
  moves,
  handlers: { ...meditationHandlers, ...gatewayHandlers, ...navigationHandlers },
  phases: {},
  evolvers,
  describers,
  irreversible: {},
};
