import { expect, test } from "vitest";
import { curseTable, emptyTable } from "./support/table";

/** Plays the escape up to the choice between the A♠ and a heart. */
function escape() {
  const ratings = { focus: 1, stability: 2, stamina: 3, humanity: 4 };
  const table = emptyTable().join("gm").join("ana");
  table
    .do("ana", "make-character", { name: "Mara", ratings, scopes: ["Runner"] })
    .do("gm", "settle-questions");
  table.withThreshold("10♥").withPool(8).withMemory("ana", 2).withBank("ana", "4♠ K♥ 8♣");
  table.withPile("ana", "2♦").withPile("ana", "5♥ 7♥ 9♥");

  table
    .removal()
    .declare("ana", "4♠ K♥ 2♦ 8♣", { scopes: ["Runner"] })
    .seal("3♠ 6♥ A♦ Q♣");
  expect(table.view().players[0]!.character!.piles[0]!.exhausted).toBe(true);
  expect(table.picks()).toBe("gm♦ ana♥ gm♣ ana♠");

  table.setConditions(["succeed-stay", "fail-stay", "fail-leave"]);
  expect(table.said()).toContain("Ana's spades mean Succeed/Leave.");

  table.give("ana", "5♥ under:humanity").do("gm", "add-cards", { cards: ["8♣", "4♠"] });
  table.do("ana", "remove-cards", { cards: ["8♣", "A♣"] });
  expect([table.pool, table.memory("ana")]).toEqual([6, 0]);
  expect(table.step("spend").deck.toSorted()).toEqual(["4♠", "5♥", "7♥", "A♠", "A♥", "A♦"]);
  return table.willDraw("A♠ 5♥").pass("gm");
}

test("[example.escape] keeping the spade: she gets them out, and is lost", () => {
  const table = escape().accept("ana", { card: "A♠" });
  expect([table.fateOf("Mara"), table.pool, table.waiting()]).toEqual(["fallen", 1, "ana:narrate"]);
});

test("[example.escape] keeping the heart and not cursing: she fails, and stays", () => {
  const table = escape().accept("ana", { card: "5♥" });
  expect([table.fateOf("Mara"), table.pool, table.waiting(), table.bank("ana")]).toEqual([
    "present",
    9,
    "ana:narrate",
    "",
  ]);
});

test("[example.bone] a Scope defined on the spot adds one card, and only one", () => {
  const short = () => {
    const table = curseTable().withPile("ana", "7♦ 2♦ 9♦").withPile("ana", "6♠");
    table.challenge("ana", "focus", 10, { ruledOut: [`${table.id("ana")}:Medic`] }).play("ana");
    return table.do("ana", "define-scope", { scope: "Vet's assistant" });
  };
  expect(short().memory("ana")).toBe(1);
  const gamble = short().addCard("ana", "focus");
  expect(gamble.view().challenges[0]!.total).toBe(9);
  expect(gamble.refusal("ana", "use-scope", { scope: "Vet's assistant", attribute: "focus" })).toBe(
    "scope-spent",
  );
  expect(gamble.do("ana", "stop-short").result()).toBe("failure");
  expect(
    short().addCard("ana", "stamina", { reason: "Setting a bone takes strength" }).result(),
  ).toBe("success");
});

test("[example.keep] at difficulty 5 a 10 may be kept free, and a 9 may not", () => {
  const played = (card: string) =>
    curseTable().withPile("ana", card).challenge("ana", "focus", 5).play("ana");
  expect(played("10♦").keepFree("ana").pile("ana", "focus")).toBe("10♦");
  expect(played("9♦").refusal("ana", "keep-free")).toBe("not-free");
});

test("[example.deafened] a K under a cap of 5 counts 5, and is a K in the Bank", () => {
  const table = curseTable()
    .withPile("ana", "K♦")
    .cap("ana", "focus", 5)
    .challenge("ana", "focus", 6);
  expect(table.text(table.turns("ana")[0]!.help)).toBe(
    "Your Focus card is K♦ (capped at 5). The difficulty is 6.",
  );
  expect(table.play("ana").said()).toEqual(["Mara plays K♦, capped at 5, for 5 against 6."]);
  expect(table.do("ana", "stop-short").bankCards("ana").bank("ana")).toBe("K♦");
});

test("[example.photo] a photo earns 1, a question 1, and two details 2", () => {
  const table = curseTable({ players: 3 });
  const about = table.fallen("Pike");
  const thread = table.do("ana", "remember").entries()[0]!.thread!;
  for (const [seat, points] of Object.entries({ ana: 1, bo: 1, cy: 2 })) {
    table.tell({ type: "table/awarded", seat, points, about, thread });
  }
  expect(table.view().players.map(({ memory }) => memory)).toEqual([1, 1, 2]);
});
