import { count, say } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { TableMove } from "@/lib/engine/table-moves";
import type { MemoryCause } from "./events/points";
import { allAmong, anyOf, option } from "./fields";
import { findSeated, playerAt, seated } from "./lookup";
import type { CurseState, Player } from "./state";
import { byPlayer, refuse } from "./table";
import type { CurseOffer, Rules, Table, Verdict } from "./table";

const WICK_PRICE = 5;

export function spendMemory(
  table: Table,
  seat: SeatId,
  price: number,
  cause: MemoryCause,
): Verdict {
  const { memory } = playerAt(table.state, seat);
  if (memory < price) {
    const says = `That takes ${count(price, "Memory point")}, and you have ${memory}.`;
    return refuse("not-enough-memory", says, "memory.spend");
  }
  table.record({ type: "memory-changed", seat, amount: -price, cause });
}

export function needsWick(state: CurseState, { wick, choice }: Player): boolean {
  return wick < state.options.wick && choice === null;
}

export function fillWick(table: Table, { seat, wick }: Player): void {
  table.record({ type: "wick-filled", seat, filled: wick + 1, of: table.state.options.wick });
}

function whyNotRemembered(state: CurseState, about: CharacterId): Refusal | null {
  if (state.cast.some(({ id, fate }) => id === about && fate !== "present")) return null;
  const says = "Only a character who has left play, or an NPC who died in it, can be remembered.";
  return refuse("not-fallen", says, "memory.conversation");
}

function others(state: CurseState, seat: SeatId): SeatId[] {
  return seated(state).flatMap((player) => (player.seat === seat ? [] : [player.seat]));
}

export function award(table: Table, move: Extract<TableMove, { type: "table/awarded" }>): Verdict {
  const player = findSeated(table.state, move.seat);
  if (!player || !Number.isInteger(move.points)) {
    const says = "Memory points are whole numbers, and go to players who are still in the game.";
    return refuse("bad-award", says, "memory.award");
  }
  const refusal = whyNotRemembered(table.state, move.about);
  if (refusal) return refusal;
  const amount = Math.max(move.points, -player.memory);
  if (amount === 0) return;
  table.thread = move.thread;
  const cause = amount > 0 ? "award" : "withdrawal";
  table.record({ type: "memory-changed", seat: move.seat, amount, cause });
}

export const memoryRules = {
  remember(table, { about, invited }) {
    const { seat } = table.actor;
    const refusal = whyNotRemembered(table.state, about);
    if (refusal) return refusal;
    if (!allAmong(others(table.state, seat), invited)) {
      const says = "You can invite only the other players who are still in the game.";
      return refuse("cannot-invite", says, "memory.conversation");
    }
    table.thread = table.nextId("memory");
    table.record({ type: "conversation-opened", seat, about, invited });
  },
  "buy-wick": byPlayer((table, _, player) => {
    if (!needsWick(table.state, player)) {
      const says = "Your candle needs no more Wick: it is full, or your choice is made.";
      return refuse("no-more-wick", says, "memory.spend");
    }
    return spendMemory(table, player.seat, WICK_PRICE, "wick") ?? fillWick(table, player);
  }),
} satisfies Rules;

export function memoryOffers(state: CurseState, seat: SeatId): CurseOffer[] {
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
      example: { type: "remember", about: id, invited },
    }));
}

export function wickOffers(state: CurseState, player: Player): CurseOffer[] {
  if (!needsWick(state, player) || player.memory < WICK_PRICE) return [];
  return [
    {
      type: "buy-wick",
      subject: "candle",
      action: ["Fill a section of Wick"],
      cost: [count(WICK_PRICE, "Memory point")],
      rule: "memory.spend",
      fields: [],
      example: { type: "buy-wick" },
    },
  ];
}
