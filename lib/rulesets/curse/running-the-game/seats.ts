import { MAX_PLAYERS } from "@/lib/engine/limits";
import type { PlayingRole, SeatId } from "@/lib/engine/seats";
import type { TableMove } from "@/lib/engine/table-moves";
import { abandonChallenge } from "../challenge/keep";
import type { HandlerResult } from "../core/handlers";
import { findChallenge, findInvolved, findSeated, seated, whoAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import { tableHeldJokers } from "../jokers/spend";
import { award } from "../memory/award";
import { withdrawFromRemoval } from "../removal/open";
import { forgetOrders } from "../removal/plans";
import { request } from "../requests/requests";
import type { RunningContext } from "./events";

const RULE = "table.seats";

function addSeat(context: RunningContext, seat: SeatId, role: PlayingRole): HandlerResult {
  const { gm, players, phase } = context.state;
  if ((role === "gm") !== (gm === "")) {
    return refuse("one-gm", "A game has one GM, whose seat comes first.", RULE);
  }
  if (seat === gm || players.some((player) => player.seat === seat)) {
    return refuse("seat-taken", "That seat is already in the game.", RULE);
  }
  if (seated(context.state).length >= MAX_PLAYERS) {
    return refuse("table-full", `A game has room for ${MAX_PLAYERS} players.`, RULE);
  }
  context.record({ type: "seat-added", seat, role });
  if (phase !== "over") request(context, seat, role === "gm" ? "questions" : "character");
}

/** Retires a seat. Its character stays in play, with their cards, until the GM writes them out. */
function retire(context: RunningContext, seat: SeatId): HandlerResult {
  const player = findSeated(context.state, seat);
  if (!player) return refuse("no-such-player", "Only a player's seat can be retired.", RULE);
  context.record({ type: "seat-retired", seat });
  if (player.character?.consent)
    context.record({ type: "consent-ended", ...whoAt(context.state, seat) });
  const challenge = findChallenge(context.state, seat);
  if (challenge) abandonChallenge(context, challenge);
  if (findInvolved(context.state, seat)) withdrawFromRemoval(context, seat);
  context.thread = null;
  tableHeldJokers(context, seat);
}

export function decideTableMove(context: RunningContext, move: TableMove): HandlerResult {
  switch (move.type) {
    case "table/seat-added":
      return addSeat(context, move.seat, move.role);
    case "table/seat-retired":
      return retire(context, move.seat);
    case "table/seat-vacated":
      return forgetOrders(context, move.seat);
    case "table/seat-quiet":
      if (findSeated(context.state, move.seat)?.quiet !== !move.quiet) return;
      return context.record({ type: "quiet-changed", seat: move.seat, quiet: move.quiet });
    case "table/gm-narrated":
      if (!context.state.players.some(({ meditated }) => meditated)) return;
      return context.record({ type: "meditations-renewed" });
    case "table/awarded":
      return award(context, move);
    case "table/scene-opened":
      if (!context.state.awaitsScene) return;
      return context.record({ type: "first-scene-opened" });
    case "table/scene-closed":
      return;
  }
}
