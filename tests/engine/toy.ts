import { z } from "zod";
import type { Entry } from "@/lib/engine/entry";
import type { Field, Offer } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import type { Decision, Ruleset, Turn } from "@/lib/engine/ruleset";
import { isTableMove, type TableMove } from "@/lib/engine/table-moves";

// A toy game with secrets. The GM hides a number, every player guesses it unseen, and whoever is
// right takes a coin from the pot. Players may place a secret order for their next guess.

const COINS = 12;
const digit = z.number().int().min(1).max(9);

const moves = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hide"), number: digit }),
  z.object({ type: z.literal("guess"), round: z.number(), number: digit }),
  z.object({ type: z.literal("order"), number: digit }),
  z.object({ type: z.literal("wave") }),
  z.object({ type: z.literal("reveal") }),
  z.object({ type: z.literal("end") }),
]);
export type Move = z.infer<typeof moves>;

export type Event =
  | { type: "seated"; seat: string; role: "gm" | "player" }
  | { type: "left" | "waved"; seat: string }
  | { type: "guessed" | "ordered"; seat: string; number: number }
  | { type: "hidden"; number: number }
  | { type: "revealed"; number: number; winner: string | null }
  | { type: "awarded"; seat: string; points: number }
  | { type: "ended" };

export interface State {
  highest: number;
  gm: string;
  players: string[];
  pot: number;
  coins: Record<string, number>;
  round: number;
  hidden: number | null;
  guesses: Record<string, number>;
  orders: Record<string, number>;
  over: boolean;
}

export type Toy = Ruleset<State, Move, Event, object, { highest: number }>;

export const accept = (...events: Event[]): Decision<Event> => ({ ok: true, events });
export const refuse = (code: string): Decision<Event> => ({
  ok: false,
  refusal: { code, says: [code] },
});

const waitingFor = (state: State) =>
  state.hidden === null ? [] : state.players.filter((seat) => !(seat in state.guesses));

const without = (record: Record<string, number>, seat: string) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => key !== seat));

function decideTableMove(move: TableMove) {
  if (move.type === "table/seat-added") return accept({ ...move, type: "seated" });
  if (move.type === "table/seat-retired") return accept({ type: "left", seat: move.seat });
  if (move.type !== "table/awarded") return accept();
  return accept({ type: "awarded", seat: move.seat, points: move.points });
}

const decide: Toy["decide"] = (state, { seat }, move, random) => {
  if (state.over) return refuse("over");
  if (isTableMove(move)) return decideTableMove(move);
  if ("number" in move && move.number > state.highest) return refuse("too-high");
  const forGm = move.type === "hide" || move.type === "reveal" || move.type === "end";
  if (forGm ? seat !== state.gm : !state.players.includes(seat)) return refuse("not-yours");

  switch (move.type) {
    case "hide":
      return state.hidden ? refuse("hidden") : accept({ type: "hidden", number: move.number });
    case "guess":
      if (move.round !== state.round || !waitingFor(state).includes(seat)) return refuse("late");
      return accept({ type: "guessed", seat, number: move.number });
    case "order":
      return accept({ type: "ordered", seat, number: move.number });
    case "wave":
      return accept({ type: "waved", seat });
    case "reveal": {
      if (!state.hidden || waitingFor(state).length > 0) return refuse("early");
      const right = state.players.filter((player) => state.guesses[player] === state.hidden);
      const winner = (state.pot > 0 && right[random.below(right.length)]) || null;
      return accept({ type: "revealed", number: state.hidden, winner });
    }
    case "end":
      return accept({ type: "ended" });
  }
};

const evolve: Toy["evolve"] = (state, event) => {
  switch (event.type) {
    case "seated":
      if (event.role === "gm") return { ...state, gm: event.seat };
      return {
        ...state,
        players: [...state.players, event.seat],
        coins: { ...state.coins, [event.seat]: 0 },
      };
    case "left":
      return { ...state, players: state.players.filter((seat) => seat !== event.seat) };
    case "hidden":
      return { ...state, hidden: event.number };
    case "guessed": {
      const guesses = { ...state.guesses, [event.seat]: event.number };
      return { ...state, guesses, orders: without(state.orders, event.seat) };
    }
    case "ordered":
      return { ...state, orders: { ...state.orders, [event.seat]: event.number } };
    case "revealed": {
      const next = { ...state, round: state.round + 1, hidden: null, guesses: {} };
      if (!event.winner) return next;
      const coins = { ...state.coins, [event.winner]: state.coins[event.winner]! + 1 };
      return { ...next, coins, pot: state.pot - 1 };
    }
    case "ended":
      return { ...state, over: true };
    case "waved":
    case "awarded":
      return state;
  }
};

function turns(state: State): Turn<Move>[] {
  const { over, round } = state;
  if (over) return [];
  return waitingFor(state).map((seat) => ({
    id: `guess-${round}-${seat}`,
    seat,
    kind: "guess",
    audience: "table",
    blocking: true,
    task: ["guess"],
    rule: "guess",
    default: { type: "guess", round, number: 1 },
  }));
}

function choices(state: State, seat: string): Offer<Move>[] {
  const number: Field = { kind: "number", name: "number", label: [], min: 1, max: state.highest };
  const offer = (example: Move, more: Partial<Offer<Move>> = {}): Offer<Move> => ({
    type: example.type,
    subject: "",
    action: [example.type],
    rule: example.type,
    fields: "number" in example ? [number] : [],
    example,
    ...more,
  });
  if (state.over) return [];
  if (seat === state.gm) {
    const end = offer({ type: "end" }, { warning: ["This ends the game."] });
    return state.hidden ? [end] : [offer({ type: "hide", number: 1 }), end];
  }
  if (!state.players.includes(seat)) return [];
  const answers = turns(state).filter((turn) => turn.seat === seat);
  return [
    ...answers.map((turn) => offer(turn.default, { turnId: turn.id })),
    offer({ type: "order", number: 1 }),
    offer({ type: "wave" }),
  ];
}

function describe(event: Event): Entry[] {
  const entry = (audience: Entry["audience"], says: Entry["says"]): Entry[] => [
    { audience, says, weight: "mechanic" },
  ];
  if (event.type === "hidden") return entry("gm", say`You hide ${event.number}.`);
  if (event.type === "revealed") return entry("table", say`It was ${event.number}.`);
  if ("number" in event) return entry({ seats: [event.seat] }, say`You say ${event.number}.`);
  return entry("table", [event.type]);
}

export const toy: Toy = {
  id: "toy",
  title: "Guess",
  author: "Vigil",
  pitch: "Guess the number.",
  gmTitle: "Hider",
  stateVersion: 1,
  eventVersion: 1,
  options: z.object({ highest: z.number().int().min(2).max(6).default(3) }),
  optionFields: [{ kind: "number", name: "highest", label: [], min: 2, max: 6 }],
  moves,
  initial: ({ highest }) => ({
    highest,
    gm: "",
    players: [],
    pot: COINS,
    coins: {},
    round: 1,
    hidden: null,
    guesses: {},
    orders: {},
    over: false,
  }),
  decide,
  evolve,
  auto(state) {
    if (state.over || !state.hidden) return null;
    const waiting = waitingFor(state);
    if (!waiting.length) return { actor: { seat: state.gm, by: "self" }, move: { type: "reveal" } };
    const seat = waiting.find((player) => player in state.orders);
    if (!seat) return null;
    const move: Move = { type: "guess", round: state.round, number: state.orders[seat]! };
    return { actor: { seat, by: "order" }, move };
  },
  turns,
  choices,
  view: (state, seat) => ({
    coins: state.coins,
    waitingFor: waitingFor(state),
    hidden: seat === state.gm ? state.hidden : undefined,
    order: state.orders[seat ?? ""],
  }),
  holdings: () => [],
  cast: () => [{ id: "ghost", seat: null, fate: "fallen" }],
  phase: (state) => (state.over ? "over" : "play"),
  prologue: () => [],
  describe,
  reversible: (event) => event.type !== "revealed",
  reference: { introduction: [], firstGame: [], chapters: [], defaults: [] },
  audit: {
    moveTypes: moves.options.map((move) => move.shape.type.value),
    eventTypes: "seated left waved guessed ordered hidden revealed awarded ended".split(" "),
    faults(state) {
      const coins = Object.values(state.coins).reduce((sum, held) => sum + held, state.pot);
      return coins === COINS ? [] : [`There are ${coins} coins.`];
    },
    disguise(state, viewer, random) {
      const any = () => 1 + random.below(state.highest);
      const scrambled = (record: Record<string, number>) =>
        Object.fromEntries(
          Object.entries(record).map(([id, n]) => [id, id === viewer ? n : any()]),
        );
      const hidden = state.hidden && viewer !== state.gm ? any() : state.hidden;
      return {
        ...state,
        hidden,
        guesses: scrambled(state.guesses),
        orders: scrambled(state.orders),
      };
    },
  },
};
