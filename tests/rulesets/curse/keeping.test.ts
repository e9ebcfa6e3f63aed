import { expect, test } from "vitest";
import { curseTable } from "./support/table";

test("[challenge.keep-free] a card 5 over the difficulty may be kept", () => {
  const table = curseTable().withPile("ana", "10♦ 3♦").challenge("ana", "focus", 5).play("ana");
  expect(table.refusal("ana", "keep-cards", { cards: ["10♦"], memory: 0 })).toBe("is-free");
  table.keepFree("ana");
  expect([table.pile("ana", "focus"), table.bank("ana"), table.pool]).toEqual(["10♦ 3♦", "", 0]);
});

test("[challenge.keep-free] only the first card counts, after caps", () => {
  const added = curseTable()
    .withPile("ana", "2♦ K♦")
    .challenge("ana", "focus", 3)
    .play("ana")
    .addCard("ana", "focus");
  expect(added.refusal("ana", "keep-free")).toBe("not-free");
  const capped = curseTable()
    .withPile("ana", "K♦")
    .cap("ana", "focus", 6)
    .challenge("ana", "focus", 2)
    .play("ana");
  expect(capped.refusal("ana", "keep-free")).toBe("not-free");
});

test("[challenge.keep-paid] a card is kept for 1 Memory point, or 1 Between point", () => {
  const played = () => curseTable().withMemory("ana", 2).challenge("ana", "focus", 2).play("ana");
  const paid = played().do("ana", "keep-cards", { memory: 1 });
  expect([paid.pile("ana", "focus"), paid.memory("ana"), paid.pool]).toEqual(["2♦ 3♦ 4♦", 1, 0]);
  const given = played().do("ana", "keep-cards", { memory: 0 });
  expect([given.memory("ana"), given.pool, given.said().length]).toEqual([2, 1, 3]);
  expect(played().refusal("ana", "keep-cards", { cards: ["K♦"] })).toBe("not-played");
  expect(played().refusal("ana", "keep-cards", { cards: ["2♦", "2♦"] })).toBe("not-played");
  expect(played().withMemory("ana", 0).refusal("ana", "keep-cards", { memory: 1 })).toBe(
    "not-enough-memory",
  );
});

test("[challenge.keep-paid] the price is per card, and kept cards go back in their old order", () => {
  const played = () => {
    const table = curseTable()
      .withScopes("ana", ..."abc")
      .withMemory("ana", 2)
      .withPile("ana", "2♦ 3♦ 2♦ 9♦");
    return table
      .challenge("ana", "focus", 9)
      .play("ana")
      .addCard("ana", "focus")
      .addCard("ana", "stamina")
      .addCard("ana", "focus");
  };
  const table = played().do("ana", "keep-cards", { cards: ["2♦#2", "2♠", "3♦"], memory: 1 });
  expect([table.pile("ana", "focus"), table.pile("ana", "stamina"), table.bank("ana")]).toEqual([
    "3♦ 2♦ 9♦",
    "2♠ 3♠",
    "2♦",
  ]);
  expect([table.memory("ana"), table.pool]).toEqual([1, 2]);
  expect(
    played()
      .do("ana", "keep-cards", { cards: ["3♦"], memory: 2 })
      .memory("ana"),
  ).toBe(1);
});

test("[challenge.effort] an effort can't fail, and its card is banked or paid for", () => {
  const table = curseTable()
    .withPile("ana", "K♦")
    .challenge("ana", "focus", "effort", { hidden: true });
  expect(table.view("ana").challenges[0]).toMatchObject({
    difficultyText: "effort",
    hidden: false,
  });
  expect(table.play("ana").said()).toEqual([
    "Mara plays K♦ for an effort of 13.",
    "Mara tries to pick the lock, and sees it through.",
  ]);
  expect(table.refusal("ana", "keep-free")).toBe("not-free");
  expect(table.bankCards("ana").bank("ana")).toBe("K♦");
});
