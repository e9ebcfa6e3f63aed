import { expect, test } from "vitest";
import { ATTRIBUTES, isJoker } from "@/lib/rulesets/curse/core/cards";
import { curseTable } from "./support/table";

/** Ana banks the top card of this Focus pile, which uncovers the next. */
function uncovering(pile: string, settings = {}) {
  const table = curseTable(settings).withPool(2).withPile("ana", pile);
  return table.challenge("ana", "focus", 2, { success: "Done." }).play("ana").bankCards("ana");
}

const holding = (settings = {}) => uncovering("2♦ red 4♦", settings);
const fetch = (card: string) => ({ attribute: "stamina", stamina: card });

test("[joker.black] it goes to the GM, the next card turns up, and the GM may narrate a mishap", () => {
  const table = uncovering("2♦ black 4♦");
  expect([table.pile("ana", "focus"), table.view().jokers.gm.length, table.pool]).toEqual([
    "4♦",
    1,
    2,
  ]);
  expect(table.turns()).toMatchObject([{ seat: "gm", rule: "joker.black", blocking: false }]);
});

test("[joker.red] the next card turns up, and nobody waits for the decision", () => {
  const table = holding();
  expect([table.pile("ana", "focus"), table.turns()]).toMatchObject([
    "4♦",
    [{ seat: "ana", kind: "joker", blocking: false }],
  ]);
  expect(table.refusal("bo", "table-joker", { joker: table.player("ana").jokers[0] })).toBe(
    "stale",
  );
  expect(
    table.refusal("bo", "joker-refresh", {
      joker: table.player("ana").jokers[0],
      attribute: "focus",
    }),
  ).toBe("stale");
  expect(
    table.refusal("bo", "joker-fetch", { joker: table.player("ana").jokers[0], ...fetch("K♠") }),
  ).toBe("stale");
});

test("[joker.red] putting it on the table takes 1 point from the GM", () => {
  const table = holding().do("ana", "table-joker");
  expect([table.pool, table.view().jokers.table.length, table.waiting()]).toEqual([1, 1, ""]);
});

test("[joker.red] it Refreshes one Attribute for nothing, or as an option all four", () => {
  const piles = (table: ReturnType<typeof holding>) =>
    ATTRIBUTES.map((suit) => table.pile("ana", suit).split(" ")[0]).join(" ");
  expect(holding().refusal("ana", "joker-refresh", { attribute: undefined })).toBe(
    "cannot-refresh",
  );
  const one = holding().do("ana", "joker-refresh", { attribute: "stamina" });
  expect([piles(one), one.pool, one.state.jokers.out]).toEqual(["4♦ 2♣ 6♠ 2♥", 2, ["red-joker"]]);
  expect(piles(holding({ jokerRefresh: "all" }).do("ana", "joker-refresh"))).toBe("8♦ 6♣ 6♠ 8♥");
});

test("[joker.red] it fetches from the discards first, and the old Active Card is discarded", () => {
  const table = holding().withDiscards("K♠").do("ana", "joker-fetch", fetch("K♠"));
  expect([table.pile("ana", "stamina"), table.discards("stamina")]).toEqual(["K♠ 3♠", "2♠"]);
  expect(table.state.decks.stamina.unseen).toContain("K♠");
});

test("[joker.red] then from the deck, even into an Exhausted Attribute", () => {
  const table = holding()
    .withPile("bo", "4♠ K♠")
    .withExhausted("ana", "stamina")
    .do("ana", "joker-fetch", fetch("K♠"));
  expect([table.pile("ana", "stamina"), table.pile("bo", "stamina")]).toEqual(["K♠", "4♠ K♠"]);
});

test("[joker.red] then from a face-down pile, which silently gets a card in its place", () => {
  const buried = () => holding().withPile("bo", "K♠ K♠ 5♠");
  const table = buried().do("ana", "joker-fetch", fetch("K♠"));
  expect([table.pile("ana", "stamina"), table.pile("bo", "stamina")]).toEqual([
    "K♠ 3♠",
    "K♠ 6♠ 5♠",
  ]);
  expect(table.said()).toEqual(holding().do("ana", "joker-fetch", fetch("K♠")).said());
  expect(
    buried().withOnly("stamina", "").do("ana", "joker-fetch", fetch("K♠")).pile("bo", "stamina"),
  ).toBe("K♠ 6♠ 5♠");
  expect(
    buried()
      .withHoard("ana", "stamina")
      .do("ana", "joker-fetch", fetch("K♠"))
      .pile("bo", "stamina"),
  ).toBe("K♠ 5♠");
});

test("[joker.red] an ace, a card with both copies showing, and a pile in play can't be fetched", () => {
  const table = holding().withBank("bo", "K♠ K♠");
  for (const card of ["A♠", "K♠", "K♥"])
    expect(table.refusal("ana", "joker-fetch", fetch(card))).toBe("cannot-fetch");
  const busy = curseTable().withJoker("table").challenge("ana", "stamina", 9).play("ana");
  expect(busy.refusal("ana", "joker-fetch", fetch("Q♠"))).toBe("cannot-fetch");
  expect(busy.options("ana", "joker-refresh", "attribute")).toEqual([
    "focus",
    "stability",
    "humanity",
  ]);
});

test("[joker.red] a fetch replaces an offered card, so the offer lapses", () => {
  const table = holding()
    .withBank("ana", "")
    .removal("ana bo")
    .declare("ana", "2♠")
    .do("ana", "joker-fetch", fetch("K♠"));
  expect(table.step("suits")).toMatchObject({ bids: [], ready: [] });
});

test("[joker.red] undecided, it goes to the table when its holder next plays a card or leaves", () => {
  const tabled = (table: ReturnType<typeof holding>) => [
    table.state.jokers.table.length,
    table.pool,
  ];
  const inDanger = () => holding().withBank("ana", "").removal("ana bo");
  expect(tabled(holding().challenge("ana", "focus", 2).play("ana"))).toEqual([1, 1]);
  expect(tabled(holding().challenge("bo", "focus", 2).play("bo"))).toEqual([0, 2]);
  expect(tabled(inDanger().declare("ana", "J♠").declare("bo").seal())).toEqual([1, 1]);
  expect(tabled(inDanger().toDeck())).toEqual([0, 2]);
  expect(tabled(inDanger().toDeck().do("ana", "give-cards"))).toEqual([1, 1]);
  expect(tabled(holding().do("ana", "ask-to-leave").do("gm", "write-out"))).toEqual([1, 1]);
  expect(tabled(holding().retire("ana"))).toEqual([1, 1]);
  const pushing = curseTable().withPool(2).withScopes("ana", "a", "b").withPile("ana", "2♦ red 3♦");
  pushing.challenge("ana", "focus", 13).play("ana").addCard("ana", "focus");
  expect(tabled(pushing.addCard("ana", "stamina"))).toEqual([1, 1]);
});

test("[joker.table] any player may Refresh or fetch with it", () => {
  const shared = () => curseTable().withJoker("table");
  expect(shared().do("bo", "joker-refresh").pile("bo", "focus")).toBe("8♦ 9♦ 10♦");
  const table = shared().do("bo", "joker-fetch", fetch("Q♠"));
  expect([
    table.pile("bo", "stamina"),
    table.state.jokers.table,
    table.offer("ana", "joker-fetch"),
  ]).toEqual(["Q♠ 5♠", [], undefined]);
});

test("[joker.table] sealed for a suit, it outranks an ace and is spent", () => {
  const table = curseTable({ ties: "gm" })
    .withJoker("table")
    .removal()
    .declare("ana", "", { stability: "table:red-joker" })
    .seal("A♣ A♠");
  expect([table.picks(), table.state.jokers]).toMatchObject([
    "ana♣ gm♠ gm♥ gm♦",
    { table: [], out: ["red-joker"] },
  ]);
});

test("[joker.gm-draw] the GM's red Joker goes to the table, unreplaced, and the pool stays", () => {
  const table = curseTable().withPool(2).withGmNext("red").removal();
  expect([table.step("suits").hand.length, table.state.jokers.table, table.pool]).toEqual([
    4,
    ["gm"],
    2,
  ]);
});

test("[joker.gm-draw] the black one is replaced, and can be kept for a later Challenge", () => {
  const table = curseTable().withGmNext("black").removal();
  expect(table.step("suits").hand).toHaveLength(5);
  expect(
    table.do("gm", "call-off-removal").removal().do("gm", "draw-cards").step("suits").hand,
  ).toHaveLength(10);
});

test("[joker.return] the GM deck's Jokers go to the GM's discards when spent", () => {
  const table = curseTable()
    .withGmNext("red black")
    .removal()
    .do("gm", "draw-cards")
    .do("ana", "joker-refresh");
  expect([table.view().gmDiscards.map(({ code }) => code), table.state.jokers.out]).toEqual([
    ["black-joker", "red-joker"],
    [],
  ]);
});

test("[joker.return] the suit decks' Jokers return, one to each, once all four are spent", () => {
  const jokersIn = (table: ReturnType<typeof holding>) =>
    ATTRIBUTES.map((suit) => table.state.decks[suit].unseen.filter(isJoker).length);
  const found = () =>
    holding()
      .withJoker("table")
      .withJoker("gm")
      .withJoker("gm")
      .removal("bo")
      .do("gm", "draw-cards", { pay: "joker" })
      .do("bo", "joker-fetch");
  const table = found().do("gm", "draw-cards", { pay: "joker" });
  expect(jokersIn(table)).toEqual([0, 0, 0, 0]);
  expect(jokersIn(table.do("ana", "joker-fetch"))).toEqual([1, 1, 1, 1]);
  expect(
    jokersIn(found().do("ana", "joker-fetch").do("gm", "draw-cards", { pay: "joker" })),
  ).toEqual([1, 1, 1, 1]);
});

test("[joker.red] where it Refreshes all four, there is no Attribute to pick", () => {
  const table = holding({ jokerRefresh: "all" });
  const { action, fields } = table.offer("ana", "joker-refresh")!;
  expect([table.text(action), fields]).toEqual(["Refresh every Attribute", []]);
});

test("[joker.table] while every pile is tied up, a Joker has no use to offer", () => {
  const table = curseTable({ scopeClaims: "wait" })
    .withJoker("table")
    .challenge("ana", "focus", 9)
    .play("ana")
    .addCard("ana", "focus");
  expect(table.offers("ana").filter(({ subject }) => subject === "joker:table")).toEqual([]);
});
