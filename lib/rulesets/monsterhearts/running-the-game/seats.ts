import { MAX_PLAYERS } from "@/lib/engine/limits";
import type { PlayingRole, SeatId } from "@/lib/engine/seats";
import type { TableMove } from "@/lib/engine/table-moves";
import { retireCharacter } from "../advances/retiring";
import type { HandlerResult } from "../core/handlers";
import { isQuiet, isSeated, pcAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import { askHighlights } from "../experience/highlights";
import { dropInstructions } from "../rolling/orders";
import { askToBegin } from "../setup/beginning";
import { withdrawIntimacyRequest } from "../sex-moves/intimacy";
import type { RunningTheGameContext } from "./events";

const RULE = "table.seats";

function addSeat(context: RunningTheGameContext, seat: SeatId, role: PlayingRole): HandlerResult {
  const { state } = context;
  if ((role === "gm") !== (state.mc === "")) {
    return refuse("one-mc", "A game has one MC, whose seat comes first.", RULE);
  }
  if (isSeated(state, seat)) return refuse("seat-taken", "That seat is already in the game.", RULE);
  if (state.players.length >= MAX_PLAYERS) {
    return refuse("table-full", `A game has room for ${MAX_PLAYERS} players.`, RULE);
  }
  context.record({ type: "seat-added", seat, role });
  if (role === "player" && state.phase !== "over") context.request(seat, { kind: "character" });
}

function retire(context: RunningTheGameContext, seat: SeatId): HandlerResult {
  if (seat === context.state.mc || !isSeated(context.state, seat)) {
    return refuse("no-such-player", "Only a player's seat can be retired.", RULE);
  }
  context.record({ type: "seat-retired", seat });
  const pc = pcAt(context.state, seat);
  if (pc && context.state.phase !== "over") retireCharacter(context, pc);
  for (const request of context.state.requests.filter((it) => it.seat === seat)) {
    context.close(request);
    if (request.kind !== "highlight") continue;
    context.request(context.state.mc, {
      kind: "highlight",
      character: request.character,
      count: 1,
    });
  }
  askToBegin(context);
  askHighlights(context);
}

/**
 * A standing order and a request for intimacy belong to the person, so the seat's next occupant
 * inherits neither.
 */
function vacate(context: RunningTheGameContext, seat: SeatId): HandlerResult {
  const pc = pcAt(context.state, seat);
  if (!pc) return;
  dropInstructions(context, pc);
  withdrawIntimacyRequest(context, pc);
}

export function decideTableMove(context: RunningTheGameContext, move: TableMove): HandlerResult {
  switch (move.type) {
    case "table/seat-added":
      return addSeat(context, move.seat, move.role);
    case "table/seat-retired":
      return retire(context, move.seat);
    case "table/seat-vacated":
      return vacate(context, move.seat);
    case "table/seat-quiet":
      if (isQuiet(context.state, move.seat) === move.quiet) return;
      return context.record({ type: "quiet-changed", seat: move.seat, quiet: move.quiet });
    case "table/scene-opened":
      return context.record({ type: "scene-opened", id: move.scene, cast: move.cast ?? null });
    case "table/scene-closed":
      return context.record({ type: "scene-closed", id: move.scene });
    case "table/gm-narrated":
      return;
    case "table/awarded":
      return refuse("no-awards", "Posts earn nothing in this game.", RULE);
  }
}
