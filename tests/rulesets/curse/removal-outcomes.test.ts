import { expect, test } from "vitest";
import type { CurseMove } from "@/lib/rulesets/curse/chapters";
import { curseTable } from "./support/table";

const drawn = (cards = "A♣ A♠ A♥") =>
  curseTable({ players: 3 }).withPool(6).removal("ana bo cy").toDraw(cards);

test("[removal.trade] two players swap if both agree and say how", () => {
  const table = drawn().do("ana", "propose-trade", { partner: "bo", how: "He shoves her clear." });
  expect(table.writings).toEqual([
    { kind: "passage", key: table.entries()[0]!.passage, text: "He shoves her clear." },
  ]);
  table.do("bo", "answer-trade", { agree: true }).accept("ana").accept("bo").accept("cy");
  expect([table.fateOf("Mara"), table.fateOf("Jory")]).toEqual(["present", "fallen"]);
});

test("[removal.trade] consent is given in person, by the one who was asked", () => {
  const table = drawn();
  expect(table.refusal("ana", "propose-trade", { by: "order" })).toBe("needs-consent");
  expect(table.refusal("ana", "propose-trade", { partner: "ana" })).toBe("cannot-trade");
  expect(table.refusal("ana", "propose-trade", { removal: "removal-0" })).toBe("stale");
  const { example } = table.offer("ana", "propose-trade")!;
  const turn = table.do("ana", "propose-trade").turns("bo")[0]!.id;
  for (const seat of ["ana", "gm"])
    expect(table.refusal(seat, "propose-trade", { ...example })).toBe("cannot-trade");
  expect(table.refusal("bo", "answer-trade", { agree: true, by: "default" })).toBe("needs-consent");
  expect(table.refusal("cy", "answer-trade", { turn, agree: true })).toBe("stale");
  table.do("bo", "answer-trade", { agree: false });
  expect(table.step("draw")).toMatchObject({
    trades: [],
    hands: [{ cards: ["A♣"] }, { cards: ["A♠"] }, {}],
  });
});

test("[removal.trade] a trade clears both acceptances, and other proposals to either", () => {
  const table = curseTable({ players: 4 })
    .removal("ana bo cy di")
    .toDraw("A♣ A♠ A♥ A♦")
    .accept("ana")
    .accept("cy");
  const before = table.offer("bo", "accept-outcome")!.example;
  table.do("ana", "propose-trade", { partner: "bo" }).do("bo", "propose-trade", { partner: "cy" });
  table.do("di", "propose-trade", { partner: "ana" }).do("cy", "propose-trade", { partner: "di" });
  expect(table.do("bo", "answer-trade", { agree: true }).waiting()).toBe(
    "di:trade ana:accept bo:accept di:accept",
  );
  expect(table.refusal("bo", "accept-outcome", { ...before, card: "A♣" })).toBe("stale");
});

test("[removal.trade] declining one proposal leaves the others open", () => {
  const table = drawn()
    .do("ana", "propose-trade", { partner: "cy" })
    .do("bo", "propose-trade", { partner: "cy" });
  expect(new Set(table.offers("cy", "answer-trade").map(({ subject }) => subject)).size).toBe(2);
  expect(table.do("cy", "answer-trade").step("draw").trades).toMatchObject([{ from: "bo" }]);
});

test("[removal.trade] only a kept card can be traded", () => {
  const table = curseTable().removal("ana bo").willDraw("A♠ A♥ A♣").toDeck();
  table
    .do("ana", "give-cards", { scopes: ["Medic"] })
    .do("bo", "give-cards")
    .pass("gm");
  expect([table.offer("ana", "propose-trade"), table.offer("bo", "propose-trade")]).toEqual([
    undefined,
    undefined,
  ]);
  expect(table.refusal("ana", "keep-drawn", { card: "A♣" })).toBe("not-drawn");
  expect(
    table.do("ana", "keep-drawn", { card: "A♥" }).options("bo", "propose-trade", "partner"),
  ).toEqual(["ana"]);
  expect(table.options("ana", "accept-outcome", "card")).toEqual(["A♥"]);
});

test("[removal.trade] nothing is final until everyone has accepted", () => {
  const table = drawn().accept("ana").accept("cy", { curse: true });
  expect([table.fateOf("Mara"), table.pool, table.player("cy").choice]).toEqual([
    "present",
    6,
    null,
  ]);
  table.accept("bo");
  expect([table.fateOf("Mara"), table.pool, table.player("cy").choice]).toEqual([
    "fallen",
    3,
    "curse",
  ]);
});

test("[removal.narrate] whoever won the suit narrates, and nothing waits for it", () => {
  const table = curseTable()
    .removal("ana bo")
    .declare("ana")
    .declare("bo", "4♠")
    .seal()
    .setConditions();
  table.willDraw("A♠ A♣").giveAll().accept("ana").accept("bo");
  const tellings = table.turns().filter(({ kind }) => kind === "narrate");
  expect(tellings.map(({ seat, task, blocking }) => [seat, table.text(task), blocking])).toEqual([
    ["bo", "narrate what becomes of Mara", false],
    ["gm", "narrate what becomes of Jory", false],
  ]);
  expect([table.state.removal, table.state.aces.length, table.discards("stamina")]).toEqual([
    null,
    8,
    "4♠ 5♠ J♠ Q♠",
  ]);
  expect(table.refusal("ana", "narrate", { turn: tellings[0]!.id })).toBe("stale");
  expect(table.do("bo", "narrate").entries()).toMatchObject([
    { narrates: table.id("ana"), thread: tellings[0]!.thread },
  ]);
  expect(table.waiting()).toBe("gm:narrate bo:last-words ana:candle");
});

function outcome(card: string, stance: string, stanceMatters: boolean) {
  const table = curseTable({ stanceMatters }).withPool(6).removal().toDraw(card, { stance });
  if (table.state.removal) table.accept("ana");
  return [table.fateOf("Mara"), table.pool, table.player("ana").wick];
}

test.each([
  ["A♠", "candle", ["present", 6, 1]],
  ["A♠", "curse", ["present", 6, 0]],
  ["A♦", "curse", ["fallen", 1, 0]],
  ["A♥", "candle", ["present", 9, 0]],
  ["A♣", "candle", ["fallen", 3, 0]],
])(
  "[removal.outcomes] %s with a %s stance gives its fate, pool and Wick",
  (card, stance, expected) => {
    expect(outcome(card, stance, false)).toEqual(expected);
  },
);

test.each([
  ["A♦", "candle", 1],
  ["A♦", "curse", 6],
  ["A♥", "candle", 6],
  ["A♥", "curse", 9],
  ["A♣", "candle", 6],
  ["A♣", "curse", 3],
])(
  "[removal.stance-option] where stance matters, %s with a %s stance leaves the pool at %i",
  (card, stance, pool) => {
    expect(outcome(card, stance, true)[1]).toBe(pool);
  },
);

test("[removal.outcomes] they apply in drawing order", () => {
  expect(curseTable().removal("ana bo").toDraw("A♦ A♥").accept("bo").accept("ana").pool).toBe(3);
  expect(curseTable().removal("bo ana").toDraw("A♥ A♦").accept("bo").accept("ana").pool).toBe(0);
});

test("[removal.outcomes] cursing spares the pool only if it is chosen right then", () => {
  const failing = () => curseTable().removal("ana bo").toDraw("A♥ A♠");
  expect(failing().refusal("ana", "accept-outcome", { curse: true, by: "order" })).toBe(
    "needs-consent",
  );
  expect(failing().refusal("bo", "accept-outcome", { curse: true })).toBe("cannot-curse");
  expect(failing().accept("ana", { curse: true }).accept("bo").pool).toBe(0);
  expect(failing().do("ana", "curse-darkness").accept("ana").accept("bo").pool).toBe(0);
  expect(curseTable().do("ana", "curse-darkness").removal().toDraw("A♥").pool).toBe(3);
  const lit = failing()
    .withWick("ana", 1)
    .accept("ana", { curse: true })
    .do("ana", "light-candle")
    .accept("bo");
  expect([lit.player("ana").choice, lit.pool]).toEqual(["candle", 3]);
});

test("[removal.outcomes] cursing changes nothing for the other conditions", () => {
  const table = curseTable()
    .withPool(6)
    .removal("ana bo")
    .toDraw("A♣ A♠")
    .do("ana", "curse-darkness");
  expect(table.accept("ana").accept("bo").pool).toBe(3);
});

test("[removal.trade] an answer settles the proposal that it names", () => {
  const table = drawn()
    .do("ana", "propose-trade", { partner: "cy" })
    .do("bo", "propose-trade", { partner: "cy" });
  table.do("cy", "answer-trade", { turn: table.step("draw").trades[1]!.id, agree: true });
  expect(table.step("draw").hands.map(({ cards }) => cards[0])).toEqual(["A♣", "A♥", "A♠"]);
});

test("[removal.narrate] every move from a closed Challenge is refused as out of date", () => {
  const table = curseTable().withPool(2).withMemory("ana", 2).withDiscards("9♣").removal("ana bo");
  const seen = new Map<string, { seat: string; move: CurseMove }>();
  table.onMove = () => {
    for (const seat of ["gm", "ana", "bo"]) {
      const offers = table.offers(seat).filter(({ subject }) => /^(removal|orders)/.test(subject));
      for (const { type, example } of offers) seen.set(type, { seat, move: example });
    }
  };
  table
    .do("ana", "set-orders")
    .toDraw("A♠ A♥")
    .do("ana", "propose-trade")
    .accept("ana")
    .accept("bo");
  expect(seen.size).toBeGreaterThan(12);
  const codes = [...seen.values()].map(
    ({ seat, move }) => table.refused({ seat, by: "self" }, move).code,
  );
  expect(new Set(codes)).toEqual(new Set(["stale", "too-late"]));
});
