import { describe, expect, test } from "vitest";
import { measureRates, readyTables } from "@/bench/plans/rates";
import { curseTable, type CurseTable } from "./support/table";

const STAY = ["succeed-stay", "fail-stay", "succeed-leave", "fail-leave"];
const SEATS = ["ana", "bo", "cy"];

const preset = (table: CurseTable, seat: string, label: string) =>
  table.offer(seat, "set-orders")!.presets!.find((one) => one.label === label)!.values;

function adopt(table: CurseTable, seats: string, label = "Stay alive") {
  for (const seat of seats.split(" ")) table.do(seat, "set-orders", preset(table, seat, label));
  return table;
}

describe("[pace.orders] what the screen preselects", () => {
  test("a plan for each side and one Scope, while the examples ask at each step", () => {
    const table = curseTable({ openers: ["ana"] }).withBank("ana", "J♠ J♥ J♦");
    expect(table.offer("gm", "open-removal")).toMatchObject({
      example: { plan: "none" },
      suggested: { plan: "gentle" },
    });
    expect(table.removal().offer("ana", "declare")).toMatchObject({
      example: { plan: "none", scopes: [] },
      suggested: { plan: "stay", scopes: ["Medic"] },
    });
  });

  test("no plan, for a player who has already given orders", () => {
    const table = curseTable().removal().do("ana", "set-orders", { spend: 1 });
    expect(table.offer("ana", "declare")!.suggested).toMatchObject({ plan: "none" });
  });

  test("the declaration says what a Scope is worth", () => {
    const table = curseTable({ players: 3 }).removal("ana bo cy");
    const field = table.offer("ana", "declare")!.fields.find(({ name }) => name === "scopes")!;
    expect(table.text(field.hint)).toContain("from about 20% to about 2%");
  });
});

describe("[pace.orders] spending Memory", () => {
  /** The GM adds four Leave cards to the two aces. Gives what each player then pays. */
  function paid(memory: number[], scopes: string[], wick = 0) {
    const table = curseTable({ players: 3 }).withPool(4).withDiscards("9♣ 10♣ 9♦ 8♦");
    SEATS.forEach((seat, at) =>
      table.withMemory(seat, memory[at]!).withScopes(seat, "a", "b", "c", "d").withWick(seat, wick),
    );
    adopt(table.removal("ana bo cy").toDeck({ scopes }).giveAll(), "ana bo cy");
    table.do("gm", "add-cards", { cards: ["9♣", "10♣", "9♦", "8♦"] });
    return SEATS.map((seat, at) => memory[at]! - table.memory(seat));
  }

  test.each([
    ["equals pay in turn", [3, 3, 3], [], [2, 2, 1]],
    ["the richest pays first", [1, 2, 4], [], [1, 1, 3]],
    ["two Leave cards stay in for those who draw two", [3, 3, 3], ["a"], [2, 1, 1]],
    ["nobody pays for next to nothing", [3, 3, 3], ["a", "b", "c"], [0, 0, 0]],
    ["the five for a Wick are spared", [5, 6, 2], [], [0, 1, 2]],
  ])("%s", (_, memory, scopes, expected) => {
    expect(paid(memory, scopes)).toEqual(expected);
  });

  test("five points are not spared once the Wick is full", () => {
    expect(paid([5, 0, 0], [], 1)).toEqual([5, 0, 0]);
  });
});

describe("[removal.draw] the GM's say over Scopes", () => {
  function claiming(scopes: string[], label?: string) {
    const table = curseTable().withScopes("ana", "Medic", "Nun").withDiscards("9♣");
    table.removal("ana bo").declare("ana", "", { scopes }).declare("bo").seal().setConditions();
    return label ? adopt(table.withPool(1), "gm", label) : table;
  }

  test("a plan lets one Scope stand", () => {
    expect(claiming(["Nun"], "Let the cards fall").giveAll().waiting()).toBe(
      "ana:accept bo:accept",
    );
  });

  test("a plan asks about two, and leaves the whole turn to the GM", () => {
    const table = claiming(["Medic", "Nun"], "Press them hard").giveAll();
    expect(table.text(table.turns("gm")[0]!.task)).toMatch(/^judge the Scopes/);
    expect(table.do("gm", "strike-scope").waiting()).toBe("gm:add");
    expect(table.offer("gm", "add-cards")!.suggested).toMatchObject({ cards: ["9♣"] });
  });

  test("a plan asks about a Scope defined once the Leave cards are out", () => {
    const table = claiming([], "Let the cards fall").withMemory("ana", 1).giveAll();
    table.do("ana", "define-scope", { claim: true }).do("ana", "remove-cards");
    expect(table.waiting()).toBe("gm:add");
  });

  test("with no points, the GM is not waited for over a Scope that was declared", () => {
    expect(claiming(["Nun"]).giveAll().waiting()).toBe("ana:accept bo:accept");
    expect(claiming(["Medic", "Nun"]).giveAll().waiting()).toBe("gm:add");
  });

  test("a strike from before the GM's turn opened is stale, like any move no longer offered", () => {
    const table = claiming(["Medic", "Nun"]);
    const { example } = table.offer("gm", "strike-scope")!;
    expect(table.giveAll().refusal("gm", "strike-scope", example)).toBe("stale");
    expect(table.do("gm", "strike-scope").waiting()).toBe("gm:add");
  });

  test("a claim can be struck out of turn until the draw, and not claimed again", () => {
    const table = claiming(["Nun"]);
    const { example, turnId } = table.offer("gm", "strike-scope")!;
    expect([turnId, table.refusal("ana", "strike-scope", example)]).toEqual([undefined, "gm-only"]);
    table.do("gm", "strike-scope");
    expect(table.options("ana", "give-cards", "scopes")).toEqual(["Medic"]);
    expect(table.refusal("ana", "give-cards", { scopes: ["Nun"] })).toBe("scope-struck");
    expect(table.giveAll().step("draw").hands[0]!.cards).toHaveLength(1);
    expect(claiming(["Nun"]).giveAll().refusal("gm", "strike-scope", example)).toBe("stale");
  });
});

describe("[removal.trade] “Stay alive” stops for a Leave, anyone's", () => {
  function drawn(cards: string) {
    const table = curseTable().withScopes("ana", "a").withScopes("bo", "a").withMemory("ana", 1);
    table
      .removal("ana bo")
      .toDeck({ scopes: ["a"] })
      .giveAll()
      .willDraw(cards);
    return adopt(table, "bo ana");
  }

  test("with no Leave, nobody is asked", () => {
    expect(drawn("A♠ A♣ A♥ A♦").state.removal).toBeNull();
  });

  test("both cards are kept, so that a rescue can be offered at once", () => {
    const table = drawn("A♣ A♦ A♠ A♥");
    expect(table.waiting()).toBe("ana:accept bo:accept");
    table.do("bo", "propose-trade").do("ana", "answer-trade", { agree: true }).accept("ana");
    expect(table.waiting()).toBe("bo:accept");
    expect([table.accept("bo").fateOf("Jory"), table.fateOf("Mara")]).toEqual([
      "fallen",
      "present",
    ]);
  });

  test("once the Leave is accepted, the others are not waited for", () => {
    expect(drawn("A♣ A♦ A♠ A♥").accept("ana").fateOf("Mara")).toBe("fallen");
  });

  test("a trade that has been proposed is not passed over", () => {
    const table = drawn("A♣ A♦ A♠ A♥").do("ana", "propose-trade").accept("ana");
    expect(table.waiting()).toBe("bo:trade bo:accept");
    expect(table.do("bo", "answer-trade").state.removal).toBeNull();
  });
});

describe("[removal.gm-hand] “Press them hard”", () => {
  const pressed = (table: CurseTable, next: string) =>
    table.withGmNext(next).removal("ana", { plan: "merciless" });

  test("buys cards until it has every suit", () => {
    const open = pressed(curseTable().withPool(9), "A♠ A♥ A♦ 2♠ 2♥ 3♥ A♣");
    expect([open.pool, open.step("suits").sealed]).toEqual([7, ["A♦", "A♣", "A♠", "A♥"]]);
  });

  test("buys none when few cards could help", () => {
    expect(pressed(curseTable().withPool(9), "A♠ A♥ A♣ 2♠ 2♥").pool).toBe(9);
  });

  test("keeps two points for the deck", () => {
    expect(pressed(curseTable().withPool(3), "2♠ 3♠ 4♠ 5♠ 6♠ 7♠").pool).toBe(2);
  });

  test("spends a black Joker, unless it holds every suit already", () => {
    const jokers = (next: string) => pressed(curseTable().withJoker("gm"), next).state.jokers.gm;
    expect(jokers("2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠")).toEqual([]);
    expect(jokers("A♠ A♥ A♦ A♣ 2♠")).toHaveLength(1);
  });

  test("[removal.conditions] makes Leaves of the suits that the players hold", () => {
    const table = curseTable().withExhausted("ana", "stamina", "humanity");
    table.withBank("ana", "J♦ Q♦ J♣").removal().declare("ana").seal();
    const { suits } = adopt(table, "gm", "Press them hard").step("deck");
    const leaves = suits.filter(({ condition }) => STAY.indexOf(condition) > 1);
    expect(leaves.map(({ attribute }) => attribute)).toEqual(["focus", "stability"]);
  });

  test("only the GM can be told to buy", () => {
    expect(curseTable().removal().refusal("ana", "set-orders", { cards: "buy" })).toBe(
      "bad-orders",
    );
  });
});

describe("[removal.always-risk] over many Challenges", () => {
  const tables = readyTables(30);
  const rates = (gm: string, scopes: number, pool: number) =>
    measureRates(tables, { players: "stay", gm }, { scopes, memory: 3, pool });

  test("players with a Scope and 3 Memory each can still leave", () => {
    expect(rates("gentle", 1, 5).anyLeaves).toBeGreaterThan(0);
  });

  test("the hard plan is harder, even with an empty pool", () => {
    const success = (gm: string) => rates(gm, 0, 0).outcomes["succeed-stay"];
    expect(success("merciless")).toBeLessThan(success("gentle"));
  });
});
