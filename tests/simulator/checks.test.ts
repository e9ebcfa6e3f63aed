import { describe, expect, test } from "vitest";
import type { Offer } from "@/lib/engine/offer";
import type { Turn } from "@/lib/engine/ruleset";
import { simulate } from "@/scripts/simulator/simulate";
import { accept, refuse, toy, type Move, type State, type Toy } from "../engine/toy";

// Each case breaks the toy game in one way, and names the complaint that must follow.
type Case = [name: string, flaw: Partial<Toy>, complaint: RegExp];

const offers = (change: (offer: Offer<Move>, state: State) => object): Partial<Toy> => ({
  choices: (state, seat) => toy.choices(state, seat).map((o) => ({ ...o, ...change(o, state) })),
});
const turns = (change: (turn: Turn<Move>, state: State) => object): Partial<Toy> => ({
  turns: (state) => toy.turns(state).map((turn) => ({ ...turn, ...change(turn, state) })),
});
const decides = (
  instead: (...args: Parameters<Toy["decide"]>) => ReturnType<Toy["decide"]> | false,
): Partial<Toy> => ({ decide: (...args) => instead(...args) || toy.decide(...args) });
const evolves = (change: (...args: Parameters<Toy["evolve"]>) => object): Partial<Toy> => ({
  evolve: (state, event) => ({ ...toy.evolve(state, event), ...change(state, event) }),
});
const waves = (when: (state: State, seat: string) => boolean) =>
  decides(
    (state, { seat }, { type }) =>
      type === "wave" && !state.over && when(state, seat) && accept({ type: "waved", seat }),
  );

let calls = 0;

const cases: Record<string, Case[]> = {
  faults: [["a coin vanishes", evolves((_, e) => (e.type === "waved" ? { pot: 0 } : {})), /coins/]],
  offers: [
    ["an example is refused", decides((_, __, m) => m.type === "wave" && refuse("no")), /refused/],
    [
      "an example doesn't parse",
      offers(({ example }) => ({ example: { ...example, round: "one" } })),
      /does not parse/,
    ],
    [
      "an example is outside its own bounds",
      offers(({ fields }) => ({ fields: fields.map((field) => ({ ...field, min: 2 })) })),
      /out of bounds/,
    ],
    ["an example has another type", offers(() => ({ example: { type: "end" } })), /of type "end"/],
    ["an offer answers no turn", offers(() => ({ turnId: "gone" })), /not an open turn/],
    [
      "an offer is made twice",
      { choices: (state, seat) => [...toy.choices(state, seat), ...toy.choices(state, seat)] },
      /twice/,
    ],
    [
      "a retired seat has offers",
      {
        choices: (state, seat) =>
          toy.choices({ ...state, players: Object.keys(state.coins).sort() }, seat),
      },
      /retired/,
    ],
  ],
  turns: [
    ["a turn has no offer", offers(() => ({ turnId: undefined })), /no offer/],
    ["a turn is hidden from its seat", turns(() => ({ audience: "gm" })), /hidden/],
    ["a default is refused", decides((_, { by }) => by === "default" && refuse("no")), /refused/],
    ["a default leaves its turn open", turns(() => ({ default: { type: "wave" } })), /still open/],
    [
      "an id comes back two rounds later",
      {
        ...turns(({ seat }, { round }) => ({ id: `${round % 2}${seat}` })),
        ...offers(({ turnId }, { round }) => ({
          turnId: turnId?.replace(/^guess-\d+-/, String(round % 2)),
        })),
      },
      /reuses/,
    ],
  ],
  unoffered: [
    ["the GM may make a player's move", waves((state, seat) => seat === state.gm), /another seat/],
    [
      "a stranger may move",
      waves((state, seat) => seat !== state.gm && !(seat in state.coins)),
      /without a seat/,
    ],
    ["a retired seat may move", waves((state, seat) => seat in state.coins), /after retiring/],
    [
      "a guess from an earlier round counts",
      decides(
        (state, actor, move, random) =>
          move.type === "guess" &&
          toy.decide(state, actor, { ...move, round: state.round }, random),
      ),
      /no longer offered/,
    ],
    [
      "a bound is not enforced",
      decides((state, ...rest) => toy.decide({ ...state, highest: 9 }, ...rest)),
      /outside its offer's bounds/,
    ],
  ],
  stuck: [
    ["nobody can act", { choices: () => [] }, /nobody can act/],
    ["the game can't end", evolves(() => ({ over: false })), /not over after/],
  ],
  replay: [
    ["evolve isn't a function of its arguments", evolves(() => ({ calls: calls++ })), /calls/],
    [
      "a rule leans on the order of keys",
      { view: (state) => ({ richest: Object.keys(state.coins)[0] }) },
      /stored state has another view/,
    ],
  ],
  entries: [
    [
      "an entry prints a missing value",
      { describe: () => [{ audience: "table", says: ["It was undefined."], weight: "beat" }] },
      /described as/,
    ],
  ],
  types: [["an event isn't listed", { audit: { ...toy.audit, eventTypes: [] } }, /"seated"/]],
  secrets: [
    ["in a view", { view: ({ hidden }) => ({ hidden }) }, /the view: hidden/],
    [
      "in the spectators' view alone",
      { view: ({ hidden }, seat) => (seat ? {} : { hidden }) },
      /a spectator/,
    ],
    ["in a turn", turns((_, { hidden }) => ({ task: [`guess ${hidden}`] })), /the turns/],
    ["in an offer", offers((_, { hidden }) => ({ cost: [`${hidden}`] })), /the choices/],
    [
      "in a refusal",
      decides((state, ...rest) => !toy.decide(state, ...rest).ok && refuse(`${state.hidden}`)),
      /refusing/,
    ],
    [
      "in an entry of a reversible move",
      decides(
        (state, actor, move, random) =>
          move.type === "wave" &&
          toy.decide(state, actor, move, random).ok &&
          state.hidden === 1 &&
          accept(),
      ),
      /reversible "wave": entries/,
    ],
    [
      "in the view after a reversible move",
      {
        ...evolves(({ hidden }, { type }) => (type === "waved" ? { echo: hidden } : {})),
        view: (state) => ({ echo: "echo" in state && state.echo }),
      },
      /reversible "wave": view/,
    ],
  ],
  crash: [
    ["evolve changes its state", evolves((state) => Object.assign(state, { pot: 1 })), /read only/],
    ["view sorts in place", { view: (state) => state.players.sort() }, /read only/],
    ["decide changes its move", decides((_, __, m) => !Object.assign(m, { a: 1 })), /extensible/],
    [
      "describe changes its event",
      { describe: (e) => Object.assign(e, { told: [] }).told },
      /extensible/,
    ],
    ["the state holds a Set", evolves(() => ({ seen: new Set() })), /JSON can't hold/],
    ["the state holds NaN", evolves(() => ({ round: NaN })), /JSON can't hold NaN/],
  ],
};

describe.each(Object.entries(cases))("the %s check", (check, flaws) => {
  test.each(flaws)("fails: %s", (_name, flaw, complaint) => {
    const { failures } = simulate({ ...toy, ...flaw }, { games: 20, seed: 1, maxFailures: 1 });
    expect(failures[0]?.failure.message).toMatch(complaint);
    expect(failures[0]?.failure.check).toBe(check);
  });
});
