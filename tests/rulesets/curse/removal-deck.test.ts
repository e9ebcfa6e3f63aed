import { expect, test } from "vitest";
import { drawCounts } from "@/lib/rulesets/curse/removal/chances";
import { curseTable } from "./support/table";

const CLAIM = { scopes: ["Medic"] };

test("[removal.deck] it starts with four aces for up to three players, and eight for more", () => {
  expect(curseTable({ players: 4 }).removal("ana bo cy").toDeck().step("deck").deck.join(" ")).toBe(
    "A♦ A♣ A♠ A♥",
  );
  expect(
    curseTable({ players: 4 }).removal("ana bo cy di").toDeck().step("deck").deck,
  ).toHaveLength(8);
});

test("[removal.deck] everyone adds exactly two cards of their own, at the same time", () => {
  const table = curseTable().removal("ana bo").toDeck();
  const { example } = table.offer("ana", "give-cards")!;
  expect(table.waiting()).toBe("ana:give bo:give");
  for (const cards of [["bank:J♠"], ["bank:J♠", "bank:Q♠"], ["bank:J♠", "bank:J♥", "bank:J♦"]]) {
    expect(table.refusal("ana", "give-cards", { cards })).toBe("card-gone");
  }
  table.give("ana", "J♦ 2♣");
  expect([
    table.step("deck").deck.slice(4),
    table.pile("ana", "stability"),
    table.waiting(),
  ]).toEqual([["J♦", "2♣"], "3♣", "bo:give"]);
  expect(table.refusal("ana", "give-cards", { ...example })).toBe("stale");
});

test("[removal.deck] the card that an Active Card uncovers may be the second", () => {
  const table = curseTable().removal("ana bo").toDeck();
  for (const first of ["bank:J♥", "active:2♣"]) {
    expect(table.refusal("ana", "give-cards", { cards: [first, "under:humanity"] })).toBe(
      "still-covered",
    );
  }
  table.give("ana", "under:humanity 2♥");
  expect([table.step("deck").deck.slice(4), table.pile("ana", "humanity")]).toEqual([
    ["2♥", "3♥"],
    "4♥",
  ]);
});

test("[removal.deck] if only a Joker was underneath, the player is asked for another card", () => {
  const table = curseTable()
    .withPile("ana", "2♥ black")
    .removal("ana bo")
    .toDeck()
    .give("ana", "2♥ under:humanity");
  expect(table.text(table.turns("ana")[0]!.task)).toBe("add 1 card to the Resolution Deck");
  expect(table.options("ana", "give-cards", "cards").join()).not.toContain("under");
  expect(table.give("ana", "J♠").turns("ana")).toEqual([]);
});

test("[removal.deck] a player with fewer gives what they have, unasked once their Scopes are claimed", () => {
  const poor = (cards: string, claim = {}) => {
    const table = curseTable()
      .withExhausted("ana", "focus", "stability", "stamina", "humanity")
      .removal("ana bo");
    return table.declare("ana", cards, claim).declare("bo").seal().setConditions();
  };
  expect(poor("J♠ J♥", CLAIM).step("deck")).toMatchObject({
    deck: ["A♦", "A♣", "A♠", "A♥", "J♦"],
    owed: [{ seat: "bo" }],
  });
  expect(poor("J♠", CLAIM).waiting()).toBe("bo:give");
  expect(poor("", CLAIM).waiting()).toBe("ana:give bo:give");
  const empty = poor("J♠ J♥ J♦");
  expect(empty.offer("ana", "give-cards")!.fields.map(({ name }) => name)).toEqual(["scopes"]);
  expect(empty.do("ana", "give-cards").waiting()).toBe("bo:give");
});

const spending = () =>
  curseTable()
    .withPool(3)
    .withMemory("ana", 2)
    .withMemory("bo", 1)
    .withDiscards("9♣ 10♣ 9♦")
    .removal("ana bo")
    .toDeck()
    .giveAll();

test("[removal.spend] the GM adds discards, and players remove cards, at a point each", () => {
  const table = spending().do("gm", "add-cards", { cards: ["9♣", "9♦"] });
  expect([table.pool, table.discards("stability"), table.waiting()]).toEqual([
    1,
    "10♣",
    "ana:remove bo:remove",
  ]);
  expect(table.refusal("bo", "remove-cards", { cards: ["9♣", "A♣"] })).toBe("not-enough-memory");
  table.do("ana", "remove-cards", { cards: ["9♣", "A♣"] });
  expect(table.refusal("bo", "remove-cards", { cards: ["9♣"] })).toBe("card-gone");
  expect([table.memory("ana"), table.step("spend").deck.join(" ")]).toEqual([
    0,
    "A♦ A♠ A♥ J♠ J♥ Q♠ Q♥ 9♦",
  ]);
});

test("[removal.spend] the GM can add only what is discarded and can be paid for", () => {
  const table = spending().withPool(1);
  expect(table.options("gm", "add-cards", "cards")).toEqual(["9♦", "9♣"]);
  expect(table.refusal("gm", "add-cards", { cards: ["9♣", "9♦"] })).toBe("cannot-add");
  expect(table.refusal("gm", "add-cards", { cards: ["K♣"] })).toBe("cannot-add");
  expect(table.refusal("gm", "remove-cards", { cards: ["A♣"] })).toBe("players-only");
  expect(table.refusal("ana", "pass", { turn: table.turns("gm")[0]!.id })).toBe("stale");
});

test("[removal.spend] the sides alternate until one does nothing after the GM's first turn", () => {
  expect(spending().pass("gm").pass("ana").pass("bo").waiting()).toBe("ana:accept bo:accept");
  const answered = () => spending().pass("gm").do("ana", "remove-cards").pass("bo");
  expect(answered().turns()).toMatchObject([{ seat: "gm", kind: "add", weighsAwards: true }]);
  expect(answered().pass("gm").waiting()).toBe("ana:accept bo:accept");
  expect(answered().do("gm", "add-cards").waiting()).toBe("ana:remove bo:remove");
});

test("[removal.spend] anyone with nothing to spend is passed over in silence", () => {
  const table = curseTable().withPool(3).withMemory("bo", 1).removal("ana bo").toDeck().giveAll();
  expect([table.waiting(), table.said().join().includes("passes")]).toEqual(["bo:remove", false]);
});

test("[removal.always-risk] one Leave card must remain", () => {
  const table = spending().pass("gm");
  expect(table.refusal("ana", "remove-cards", { cards: ["A♣", "A♦"] })).toBe("always-risk");
  table.do("ana", "remove-cards", { cards: ["A♣"] });
  expect(table.options("bo", "remove-cards", "cards")).not.toContain("A♦");
  expect(table.refusal("bo", "remove-cards", { cards: ["A♦"] })).toBe("always-risk");
});

test("[removal.always-risk] whoever could leave must still be able to", () => {
  const claiming = (...scopes: string[]) => {
    const table = curseTable().withScopes("ana", "a", "b").withMemory("ana", 2).removal();
    return table.toDeck().give("ana", "J♠ J♥", { scopes }).pass("gm");
  };
  expect(claiming("a").refusal("ana", "remove-cards", { cards: ["A♣"] })).toBe("always-risk");
  expect(claiming("a").options("ana", "remove-cards", "cards")).toEqual(["J♠", "A♠", "J♥", "A♥"]);
  // With three draws she could not have left, so only the last Leave card is protected.
  expect(claiming("a", "b").options("ana", "remove-cards", "cards")).toContain("A♣");
});

test("[removal.always-risk] a card must remain for each player", () => {
  const table = spending().withMemory("ana", 9).pass("gm");
  const cards = ["J♠", "J♥", "Q♠", "Q♥", "A♠", "A♥"];
  expect(table.offer("ana", "remove-cards")!.fields[0]).toMatchObject({ max: 6 });
  expect(table.refusal("ana", "remove-cards", { cards: [...cards, "A♦"] })).toBe("deck-too-small");
  expect(table.do("ana", "remove-cards", { cards }).waiting()).toBe("gm:add");
});

test("[removal.draw] each draws one card and one per Scope, in order, and keeps one", () => {
  const table = curseTable().removal("bo ana").willDraw("A♦ A♣ J♠").toDeck();
  expect(table.refusal("ana", "give-cards", { scopes: ["Thief"] })).toBe("no-such-scope");
  table.do("ana", "give-cards", CLAIM).do("bo", "give-cards").pass("gm");
  expect(table.said().slice(1)).toEqual(["Jory draws A♦.", "Mara draws A♣ and J♠."]);
  expect(table.refusal("ana", "accept-outcome", { card: "A♦" })).toBe("not-drawn");
  expect(table.accept("ana", { card: "A♣" }).step("draw").out).toEqual(["J♠"]);
  expect(table.accept("bo").fateOf("Mara")).toBe("fallen");
});

test("[removal.draw] a claim can change until the cards are given", () => {
  const table = curseTable()
    .withScopes("ana", "Medic", "Nun")
    .removal("ana bo")
    .declare("ana", "", CLAIM);
  table.declare("bo").seal().setConditions();
  const claimed = () => table.view().removal!.involved[0]!.scopes;
  expect([table.offer("ana", "give-cards")!.example, claimed()]).toMatchObject([CLAIM, ["Medic"]]);
  table.do("ana", "give-cards", { scopes: ["Nun"] });
  expect(claimed()).toEqual(["Nun"]);
});

test("[removal.draw] the GM may strike a claim, even with no points to spend", () => {
  const table = curseTable().withScopes("ana", "Medic", "Nun").removal("ana bo").toDeck();
  table.do("ana", "give-cards", { scopes: ["Medic", "Nun"] }).do("bo", "give-cards");
  expect(table.refusal("gm", "strike-scope", { claim: `${table.id("bo")}:Thief` })).toBe(
    "no-such-claim",
  );
  expect(table.do("gm", "strike-scope", { claim: `${table.id("ana")}:Nun` }).waiting()).toBe(
    "gm:add",
  );
  expect(table.view().removal!.involved[0]).toMatchObject({ scopes: ["Medic"], struck: ["Nun"] });
  expect(
    table
      .do("gm", "strike-scope")
      .step("draw")
      .hands.map(({ cards }) => cards.length),
  ).toEqual([1, 1]);
});

test("[removal.draw] a Scope defined late gives the GM one more turn", () => {
  const table = curseTable().withMemory("ana", 1).removal("ana bo").toDeck().giveAll();
  expect(table.do("ana", "define-scope", { claim: true }).pass("ana").waiting()).toBe("gm:add");
  expect(table.pass("gm").step("draw").hands[0]!.cards).toHaveLength(2);
  expect(table.refusal("ana", "define-scope", { claim: true })).toBe("too-late");
});

test("[removal.draw] claims that the GM has seen don't bring the GM back", () => {
  const table = curseTable().withMemory("ana", 2).removal("ana bo").toDeck();
  table
    .do("ana", "give-cards", CLAIM)
    .do("bo", "give-cards")
    .pass("gm")
    .do("ana", "define-scope", { claim: false });
  expect(table.do("ana", "remove-cards").waiting()).toBe("ana:accept bo:accept");
});

test("[removal.draw] a deck too small for every extra draw is shared out one at a time", () => {
  const table = curseTable()
    .withScopes("ana", ..."abcde")
    .withMemory("ana", 4)
    .removal("ana bo")
    .toDeck();
  table
    .give("ana", "J♠ J♥", { scopes: [..."abcde"] })
    .give("bo", "Q♠ Q♥", { scopes: ["Thief"] })
    .pass("gm");
  table.do("ana", "remove-cards", { cards: ["J♠", "J♥", "Q♠", "Q♥"] });
  expect(table.step("draw").hands.map(({ cards }) => cards.length)).toEqual([2, 2]);
  expect(drawCounts(10, [5, 5, 5])).toEqual([4, 3, 3]);
  expect(drawCounts(6, [5, 0, 1])).toEqual([3, 1, 2]);
});

test("[removal.draw] a player alone is asked only if there is something to decide", () => {
  expect(curseTable().removal().toDraw("A♠ J♠", CLAIM).state.removal).toBeNull();
  expect(curseTable().removal().toDraw("A♥").waiting()).toBe("ana:accept");
  const mixed = curseTable().removal().toDraw("A♠ A♣", CLAIM);
  expect(mixed.refusal("ana", "keep-drawn", { card: "A♠" })).toBe("not-drawn");
});
