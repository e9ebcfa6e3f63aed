import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { curse } from "@/lib/rulesets/curse";
import {
  ATTRIBUTES,
  isCard,
  isJoker,
  pieceOf,
  sorted,
  valueName,
  valueOf,
  without,
} from "@/lib/rulesets/curse/core/cards";
import { curseTable, emptyTable } from "./support/table";

test("[cards.decks] there are four double suits, eight aces, four Jokers and the GM's 54", () => {
  const { decks, aces, jokers, gmDeck } = emptyTable().state;
  expect(sorted(decks.focus.unseen.filter(isCard)).join(" ")).toBe(
    "2♦ 2♦ 3♦ 3♦ 4♦ 4♦ 5♦ 5♦ 6♦ 6♦ 7♦ 7♦ 8♦ 8♦ 9♦ 9♦ 10♦ 10♦ J♦ J♦ Q♦ Q♦ K♦ K♦",
  );
  expect(ATTRIBUTES.map((suit) => decks[suit].unseen.length)).toEqual([24, 24, 24, 24]);
  expect(sorted(aces).join(" ")).toBe("A♦ A♦ A♣ A♣ A♠ A♠ A♥ A♥");
  expect(jokers.out).toEqual(["red-joker", "red-joker", "black-joker", "black-joker"]);
  expect(new Set(gmDeck.unseen).size).toBe(54);
  expect(gmDeck.unseen.filter(isJoker)).toEqual(["red-joker", "black-joker"]);
});

test("[cards.decks] one Joker goes into each suit deck, and chance says which", () => {
  const { state } = emptyTable().join("gm").join("ana").do("ana", "make-character");
  const move = curse.choices(state, "gm").find(({ type }) => type === "settle-questions")!.example;
  const deals = new Set<string>();
  for (let seed = 0; seed < 60; seed++) {
    const decision = curse.decide(state, { seat: "gm", by: "self" }, move, seededRandom(seed));
    const dealt = decision.ok
      ? decision.events.find((event) => event.type === "jokers-dealt")
      : undefined;
    deals.add(ATTRIBUTES.map((suit) => dealt?.into[suit][0]).join(""));
  }
  expect([...deals].sort()).toEqual(["bbrr", "brbr", "brrb", "rbbr", "rbrb", "rrbb"]);
});

test("[cards.values] numbers count their face, then J 11, Q 12, K 13 and ace 14", () => {
  expect((["2♣", "10♦", "J♠", "Q♥", "K♦", "A♣"] as const).map(valueOf)).toEqual([
    2, 10, 11, 12, 13, 14,
  ]);
  expect([10, 11, 13].map(valueName)).toEqual(["10", "J (11)", "K (13)"]);
});

test("every card has a spoken name", () => {
  const cards = ["10♦", "J♣", "Q♠", "K♥", "A♥", "red-joker", "black-joker"] as const;
  expect(cards.map((card) => pieceOf(card).spoken)).toEqual([
    "10 of diamonds",
    "jack of clubs",
    "queen of spades",
    "king of hearts",
    "ace of hearts",
    "red Joker",
    "black Joker",
  ]);
});

test("taking a card out of a list takes one copy, and only if it is there", () => {
  expect(without(["2♦", "3♦", "2♦"], ["2♦", "9♦"])).toEqual(["3♦", "2♦"]);
});

test("[cards.reshuffle] a deck that runs out in mid-deal is rebuilt from its discards", () => {
  const table = curseTable()
    .withExhausted("ana", "focus")
    .withOnly("focus", "K♦")
    .refresh("ana", "focus");
  expect(table.pile("ana", "focus")).toBe("K♦ 8♦ 9♦");
  expect(table.discards("focus")).toBe("");
  expect(table.said()).toContain("The discarded diamonds are shuffled into a new deck.");
});

test("[cards.reshuffle] discards stay put while the deck has cards", () => {
  expect(curseTable().withDiscards("K♦").refresh("ana", "focus").discards("focus")).toBe("K♦ 2♦");
});

test("[cards.reshuffle] with too few cards, a Refresh deals what there is", () => {
  const table = curseTable().withPile("ana", "K♦").withHoard("bo", "focus").refresh("ana", "focus");
  expect(table.pile("ana", "focus")).toBe("K♦");
  expect(table.events.filter(({ type }) => type === "deck-rebuilt")).toHaveLength(1);
});

test("[cards.reshuffle] a Refresh that would deal nothing is refused", () => {
  const table = curseTable().withExhausted("ana", "focus").withHoard("bo", "focus");
  expect(table.offer("ana", "refresh", "pile:focus")).toBeUndefined();
  expect(table.refusal("ana", "refresh", { attribute: "focus" })).toBe("nothing-to-deal");
});

test("[cards.reshuffle] a Refresh can be dealt from the discards alone", () => {
  const table = curseTable()
    .withExhausted("ana", "focus")
    .withOnly("focus", "")
    .refresh("ana", "focus");
  expect(table.pile("ana", "focus")).toBe("8♦ 9♦ 10♦");
});

test("[cards.reshuffle] the GM's deck is rebuilt too", () => {
  const table = curseTable().withGmOnly("A♠ A♥").removal();
  expect(table.step("suits").hand).toEqual(["A♠", "A♥", "2♦", "3♦", "4♦"]);
  expect(table.state.gmDeck.discards).toEqual([]);
});

test("[cards.clear-pile] the Active Card is discarded and the rest go back unseen", () => {
  const table = curseTable().withPile("ana", "K♦ Q♦ Q♦").refresh("ana", "focus");
  expect(table.discards("focus")).toBe("K♦");
  expect(table.state.decks.focus.unseen.filter((card) => card === "Q♦")).toHaveLength(2);
  expect(table.said().join()).not.toContain("Q♦");
});

test("[cards.secrets] nobody sees a face-down card, and only the GM sees the threshold", () => {
  const table = curseTable().withPile("ana", "2♦ Q♦");
  for (const seat of ["gm", "ana", "bo", null])
    expect(JSON.stringify(table.view(seat))).not.toContain("Q♦");
  expect(table.view("gm").secrets?.threshold).toEqual({ piece: pieceOf("K♦"), value: 10 });
  expect([table.view("ana").secrets, table.view(null).secrets]).toEqual([null, null]);
});

test("[cards.secrets] each side's cards are hidden from the other, and from spectators", () => {
  const table = curseTable().removal("ana bo");
  const unmoved = table.view("gm").players;
  table.declare("ana", "J♠");
  expect(table.entries().filter(({ says }) => table.text(says).includes("J♠"))).toMatchObject([
    { audience: "players" },
  ]);
  table.withHand("A♥ 9♣").do("gm", "seal-cards", { stability: "none" });
  const sheet = (seat: string | null) =>
    JSON.stringify(table.view(seat).removal).match(/J♠|A♥|9♣/g);
  expect([sheet("bo"), sheet("gm"), sheet(null)]).toEqual([["J♠"], ["A♥", "9♣"], null]);
  expect(table.view("gm").players).toEqual(unmoved);
  expect(table.view("ana").removal?.step).toMatchObject({
    handSize: 2,
    gmSealed: true,
    hand: null,
  });
});

test("[cards.secrets] a retired seat sees only what a spectator does", () => {
  const table = curseTable({ players: 3 }).removal("ana bo").declare("ana", "J♠").retire("cy");
  expect(table.view("cy")).toEqual(table.view(null));
});
