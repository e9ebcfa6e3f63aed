import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { replay, type LoggedEvent } from "@/lib/engine/replay";
import { step } from "@/lib/engine/step";
import { toy, type Event, type Move, type State, type Toy } from "./toy";

const table: State = { ...toy.initial({ highest: 3 }), gm: "gm", players: ["ana"] };
const hide = (rules: Toy, state: State, seat = "gm") =>
  step(rules, state, { seat, by: "self" }, { type: "hide", number: 2 }, seededRandom(1));

describe("step", () => {
  test("a refused move gives its refusal and no state", () => {
    expect(hide(toy, table, "ana")).toEqual({
      ok: false,
      refusal: { code: "not-yours", says: ["not-yours"] },
    });
  });

  test("orders and forced steps follow a move, each with its own actor", () => {
    expect(hide(toy, { ...table, orders: { ana: 3 } })).toMatchObject({
      state: { round: 2, hidden: null },
      plays: [
        { actor: { seat: "gm", by: "self" }, events: [{ type: "hidden" }], writings: [] },
        { actor: { seat: "ana", by: "order" }, events: [{ type: "guessed", number: 3 }] },
        { move: { type: "reveal" }, events: [{ type: "revealed", winner: null }] },
      ],
    });
  });

  test("an order that no longer fits stops, and the move that set it off stands", () => {
    const reasons: string[] = [];
    const auto: Toy["auto"] = (state) => {
      const next = toy.auto(state);
      const stop = ({ code }: { code: string }): Move => {
        reasons.push(code);
        return { type: "order", number: 1 };
      };
      return next && { ...next, stop };
    };
    const result = hide({ ...toy, auto }, { ...table, orders: { ana: 9 } });
    expect(reasons).toEqual(["too-high"]);
    expect(result.ok && result.plays.map(({ move }) => move.type)).toEqual([
      "hide",
      "order",
      "guess",
      "reveal",
    ]);
  });

  test("a refused automatic move that can't stop is a bug", () => {
    expect(() => hide(toy, { ...table, orders: { ana: 9 } })).toThrow(/"guess" was refused/);
  });

  test("automatic moves that loop are cut short", () => {
    const auto: Toy["auto"] = () => ({
      actor: { seat: "ana", by: "order" },
      move: { type: "wave" },
    });
    expect(() => hide({ ...toy, auto }, table)).toThrow(/did not end/);
  });
});

describe("replay", () => {
  const logged = (batch: number, event: Event | object, version = 1) =>
    ({ batch, version, event }) as LoggedEvent;

  test("an empty log gives the initial state, with default options", () => {
    expect(replay(toy, {}, [])).toEqual(toy.initial({ highest: 3 }));
  });

  test("a batch that was taken back is skipped whole", () => {
    const state = replay(toy, {}, [
      logged(1, { type: "hidden", number: 2 }),
      logged(2, { type: "ordered", seat: "ana", number: 1 }),
      logged(2, { type: "guessed", seat: "bo", number: 1 }),
      logged(3, { type: "table/taken-back", batch: 2 }),
      logged(4, { type: "guessed", seat: "cy", number: 3 }),
    ]);
    expect([state.hidden, state.orders, state.guesses]).toEqual([2, {}, { cy: 3 }]);
  });

  test("only events of an older version are upcast", () => {
    const upcast = (): Event => ({ type: "hidden", number: 3 });
    const state = replay({ ...toy, eventVersion: 2, upcast }, {}, [
      logged(1, { type: "concealed" }, 1),
      logged(2, { type: "guessed", seat: "ana", number: 1 }, 2),
    ]);
    expect([state.hidden, state.guesses]).toEqual([3, { ana: 1 }]);
  });
});
