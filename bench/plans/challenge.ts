/* One Removal Challenge in the engine alone, with every seat on a plan. */
import type { Random } from "@/lib/engine/random";
import { step } from "@/lib/engine/step";
import type { TableMove } from "@/lib/engine/table-moves";
import { curse } from "@/lib/rulesets/curse";
import type { CurseEvent, CurseMove } from "@/lib/rulesets/curse/chapters";
import { BANK_SIZE } from "@/lib/rulesets/curse/core/limits";
import { characterAt, present } from "@/lib/rulesets/curse/core/lookup";
import type { CurseState } from "@/lib/rulesets/curse/core/state";

const GM = "gm";
export const PLAYERS = ["first", "second", "third"];
const SCOPES = ["Medic", "Thief", "Farmer", "Sailor", "Teacher"];
const RATINGS = { focus: 3, stability: 2, stamina: 2, humanity: 3 };
const ANSWERS = { where: "A", happened: "B", keep: "C", break: "D", goal: "E" };

/** What each side holds as the Challenge opens. Every Scope is claimed, and none is struck. */
export interface Stakes {
  scopes: number;
  memory: number;
  pool: number;
}

class Table {
  state = curse.initial(curse.options.parse({}));
  events: CurseEvent[] = [];

  constructor(private readonly random: Random) {}

  send(seat: string, move: CurseMove | TableMove): void {
    const result = step(curse, this.state, { seat, by: "self" }, move, this.random);
    if (!result.ok) throw new Error(`${seat}'s ${move.type} was refused (${result.refusal.code}).`);
    this.state = result.state;
    this.events.push(...result.plays.flatMap(({ events }) => events));
  }

  /** Makes an offered move, with these values in place of its example's. */
  make(seat: string, type: CurseMove["type"], values: object = {}): void {
    const offer = present(curse.choices(this.state, seat).find((one) => one.type === type));
    this.send(seat, curse.moves.parse({ ...offer.example, ...values }));
  }
}

/** Deals a new game, and fills each Bank by Character Challenges in Attributes picked at random. */
export function readyTable(random: Random): CurseState {
  const table = new Table(random);
  table.send(GM, { type: "table/seat-added", seat: GM, role: "gm" });
  for (const seat of PLAYERS) {
    table.send(seat, { type: "table/seat-added", seat, role: "player" });
    table.make(seat, "make-character", { ratings: RATINGS, opener: false, scopes: SCOPES });
  }
  table.make(GM, "settle-questions", ANSWERS);
  for (const seat of PLAYERS) {
    while (characterAt(table.state, seat).bank.length < BANK_SIZE) {
      const { id: character, piles } = characterAt(table.state, seat);
      const live = Object.entries(piles).filter(([, { active }]) => active);
      const [attribute] = present(live[random.below(live.length)]);
      table.make(GM, "call-challenge", { character, attribute, difficulty: 2 });
      for (let turn; (turn = curse.turns(table.state)[0]);) table.send(turn.seat, turn.default);
    }
  }
  return table.state;
}

/** Plays the Challenge, and gives its events. Where a plan stops, the seat does what the screen suggests. */
export function playChallenge(
  ready: CurseState,
  plans: { players: string; gm: string },
  { scopes, memory, pool }: Stakes,
  random: Random,
): CurseEvent[] {
  const table = new Table(random);
  table.state = { ...ready, pool, players: ready.players.map((one) => ({ ...one, memory })) };
  table.make(GM, "open-removal", { plan: plans.gm });
  for (const seat of PLAYERS)
    table.make(seat, "declare", { plan: plans.players, scopes: SCOPES.slice(0, scopes) });
  while (table.state.removal) {
    const { id } = table.state.removal;
    const turn = present(curse.turns(table.state).find((one) => one.thread === id && one.blocking));
    const answers = curse.choices(table.state, turn.seat).filter((one) => one.turnId === turn.id);
    table.send(turn.seat, answers.find((one) => one.suggested)?.suggested ?? turn.default);
  }
  return table.events;
}
