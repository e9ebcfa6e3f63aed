import { anyOf, option } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { TableMove } from "@/lib/engine/table-moves";
import { allAmong } from "../core/fields";
import type { HandlerResult, MoveHandlers } from "../core/handlers";
import { findSeated, seated } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import type { CurseState } from "../core/state";
import type { MemoryContext } from "./events";
import type { MemoryMove } from "./moves";

function whyNotRemembered(state: CurseState, about: CharacterId): CurseRefusal | null {
  if (state.cast.some(({ id, fate }) => id === about && fate !== "present")) return null;
  const says = "Only a character who has left play, or an NPC who died in it, can be remembered.";
  return refuse("not-fallen", says, "memory.conversation");
}

function others(state: CurseState, seat: SeatId): SeatId[] {
  return seated(state).flatMap((player) => (player.seat === seat ? [] : [player.seat]));
}

export function award(
  context: MemoryContext,
  move: Extract<TableMove, { type: "table/awarded" }>,
): HandlerResult {
  const player = findSeated(context.state, move.seat);
  if (!player || !Number.isInteger(move.points)) {
    const says = "Memory points are whole numbers, and go to players who are still in the game.";
    return refuse("bad-award", says, "memory.award");
  }
  const refusal = whyNotRemembered(context.state, move.about);
  if (refusal) return refusal;
  const amount = Math.max(move.points, -player.memory);
  if (amount === 0) return;
  context.thread = move.thread;
  const cause = amount > 0 ? "award" : "withdrawal";
  context.record({ type: "memory-changed", seat: move.seat, amount, cause });
}

export const conversationHandlers = {
  remember(context, { about, invited }) {
    const { seat } = context.actor;
    const refusal = whyNotRemembered(context.state, about);
    if (refusal) return refusal;
    if (!allAmong(others(context.state, seat), invited)) {
      const says = "You can invite only the other players who are still in the game.";
      return refuse("cannot-invite", says, "memory.conversation");
    }
    context.thread = context.nextId("memory");
    context.record({ type: "conversation-opened", seat, about, invited });
  },
} satisfies MoveHandlers<MemoryMove, MemoryContext>;

export function conversationOffers(state: CurseState, seat: SeatId): CurseOffer<MemoryMove>[] {
  const invited = others(state, seat);
  const guests = invited.map((guest) => option(guest, [{ seat: guest }]));
  return state.cast
    .filter(({ fate }) => fate !== "present")
    .map(({ id }) => ({
      type: "remember",
      subject: `fallen:${id}`,
      action: say`Remember ${{ character: id }}`,
      cost: ["Each true detail can earn 1 Memory point"],
      rule: "memory.conversation",
      fields: anyOf("invited", "Talk with", guests, { hint: ["With nobody, it is a soliloquy."] }),
      narration: "In character, recall something about them that happened in play.",
      scenes: "any",
      example: { type: "remember", about: id, invited },
    }));
}
