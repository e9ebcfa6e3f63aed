import { expect, test } from "vitest";
import { curseTable } from "./support/table";

const JOKER = "table:red-joker";

test("[removal.open] everyone involved needs 3 banked cards, and the GM is told who is short", () => {
  const table = curseTable().withBank("bo", "Q♠ Q♥");
  expect(table.offer("gm", "open-removal")).toBeUndefined();
  const { example, fields } = table.withBank("ana", "J♠ J♥ J♦").offer("gm", "open-removal")!;
  expect(table.text(fields[1]!.hint)).toBe(
    "Short of cards, so in need of a Character Challenge first: Jory (2/3).",
  );
  const characters = [table.id("ana"), table.id("bo")];
  const { says } = table.refused({ seat: "gm", by: "self" }, {
    ...example,
    characters,
  } as typeof example);
  expect(table.text(says)).toBe(
    "Jory has 2 cards in the Bank; a Removal Challenge needs 3. Call a Character Challenge instead.",
  );
  expect(table.view().players.map(({ readiness }) => [readiness.banked, readiness.ready])).toEqual([
    [3, true],
    [2, false],
  ]);
});

test("[removal.open] the GM names each character once, in drawing order, and one is open at a time", () => {
  const table = curseTable({ players: 3 }).withBank("cy", "K♠ K♥ K♦");
  const { example } = table.offer("gm", "open-removal")!;
  expect(
    table.refusal("gm", "open-removal", { characters: [table.id("cy"), table.id("cy")] }),
  ).toBe("called-twice");
  expect(table.refusal("gm", "open-removal", { characters: ["nobody"] })).toBe("not-in-play");
  expect(table.refusal("gm", "open-removal", { caps: ["cap-0"] })).toBe("sheet-changed");
  expect(table.removal("bo ana").involved()).toEqual(["bo", "ana"]);
  expect(table.refusal("gm", "open-removal", { ...example })).toBe("removal-open");
});

test("[removal.open] it can be called off until the reveal, with no refund", () => {
  const table = curseTable().withPool(2).removal().do("gm", "draw-cards").do("gm", "seal-cards");
  const { example } = table.offer("gm", "call-off-removal")!;
  table.do("gm", "call-off-removal");
  expect([table.state.removal, table.pool, table.state.gmDeck.discards.length]).toEqual([
    null,
    1,
    6,
  ]);
  table.removal().declare("ana", "J♠");
  expect(table.refusal("gm", "call-off-removal", { ...example })).toBe("too-late");
  expect(table.do("gm", "call-off-removal").bank("ana")).toBe("J♠ J♥ J♦");
  const removal = table.removal().declare("ana").seal().state.removal!.id;
  expect(table.refusal("gm", "call-off-removal", { removal })).toBe("too-late");
});

test("[removal.declare] a player who chose to curse can't take the candle's stance", () => {
  const table = curseTable().do("ana", "curse-darkness").removal("ana bo");
  expect([
    table.options("ana", "declare", "stance"),
    table.options("bo", "declare", "stance"),
  ]).toEqual([["curse"], ["candle", "curse"]]);
  expect(table.refusal("ana", "declare", { stance: "candle" })).toBe("cursed");
  table.declare("ana", "", { stance: "curse" }).declare("bo", "", { stance: "candle" });
  expect(table.view().removal!.involved.map(({ stance }) => stance)).toEqual(["curse", "candle"]);
});

test("[removal.declare] a player declares once, before offering, and only for themselves", () => {
  const table = curseTable({ players: 3 }).removal("ana bo");
  const { example } = table.offer("ana", "declare")!;
  const removal = table.state.removal!.id;
  for (const seat of ["ana", "cy"])
    expect(table.refusal(seat, "offer-cards", { removal })).toBe("stale");
  expect(table.refusal("bo", "declare", { ...example })).toBe("stale");
  expect(table.declare("ana").refusal("ana", "declare", { ...example })).toBe("stale");
  expect(table.refusal("ana", "offer-cards", { removal: "removal-0" })).toBe("stale");
});

test("[removal.gm-hand] five cards, one more per Between point, five more per black Joker", () => {
  const table = curseTable().withPool(1).withJoker("gm").removal();
  const hand = () => table.step("suits").hand.length;
  expect(hand()).toBe(5);
  table.do("gm", "draw-cards", { pay: "between" });
  expect([hand(), table.pool]).toEqual([6, 0]);
  expect(table.refusal("gm", "draw-cards", { pay: "between" })).toBe("cannot-draw");
  expect(table.refusal("gm", "draw-cards", { holding: 5 })).toBe("stale");
  table.do("gm", "draw-cards", { pay: "joker" });
  expect([hand(), table.state.jokers.gm, table.state.jokers.out]).toEqual([
    11,
    [],
    ["black-joker"],
  ]);
  expect(table.withPool(1).refusal("gm", "draw-cards", { pay: "joker" })).toBe("cannot-draw");
});

test("[removal.gm-hand] a GM who holds the whole pack can draw no more", () => {
  const table = curseTable({ players: 1 })
    .withPool(60)
    .withJoker("gm")
    .withGmNext("red black")
    .removal();
  while (table.step("suits").hand.length < 50) table.do("gm", "draw-cards");
  expect(table.do("gm", "draw-cards", { pay: "joker" }).step("suits").hand).toHaveLength(51);
  expect(table.refusal("gm", "draw-cards", { pay: "between", holding: 51 })).toBe("cannot-draw");
});

test("[removal.gm-hand] the GM seals without waiting, and the hand is discarded at the reveal", () => {
  const table = curseTable().removal().withHand("9♠ K♠ 4♥");
  expect(table.refusal("gm", "seal-cards", { stamina: "A♠" })).toBe("not-in-hand");
  expect(table.refusal("gm", "seal-cards", { focus: "9♠" })).toBe("not-in-hand");
  const { example } = table.offer("gm", "seal-cards")!;
  expect(table.refusal("ana", "seal-cards", { ...example })).toBe("stale");
  expect(table.do("gm", "seal-cards").waiting()).toBe("ana:declare");
  expect(table.refusal("gm", "seal-cards", { ...example })).toBe("stale");
  expect(
    table
      .declare("ana")
      .view()
      .gmDiscards.map(({ code }) => code),
  ).toEqual(["9♠", "K♠", "4♥"]);
});

test("[removal.suits] the higher card wins; played cards are discarded, and the next turns up", () => {
  const table = curseTable().removal().declare("ana", "J♠ J♥ 2♦").seal("Q♠ 10♥ 3♦");
  expect(table.picks()).toBe("gm♠ ana♥ gm♦ gm♣");
  expect([table.bank("ana"), table.pile("ana", "focus"), table.discards("focus")]).toEqual([
    "J♦",
    "3♦ 4♦",
    "2♦",
  ]);
});

test("[removal.suits] only the players' highest offer is played, and of equals the earliest", () => {
  const table = curseTable({ players: 3 }).withBank("bo", "J♠ Q♥ 2♦").removal("ana bo cy");
  table.declare("bo", "J♠").declare("ana", "J♠ J♥").offerCards("bo", "J♠ Q♥").declare("cy").seal();
  expect(table.picks()).toBe("bo♥ bo♠ gm♦ gm♣");
  expect([table.bank("ana"), table.bank("bo")]).toEqual(["J♠ J♥ J♦", "2♦"]);
});

test("[removal.suits] an offer that is withdrawn and made again loses its place", () => {
  const table = curseTable({ players: 3 }).withBank("bo", "J♠ Q♥ 2♦").removal("ana bo cy");
  table.declare("bo", "J♠").declare("ana", "J♠").offerCards("bo", "4♠").offerCards("bo", "J♠");
  expect(table.declare("cy").seal().picks()).toBe("ana♠ gm♥ gm♦ gm♣");
});

test("[removal.suits] offers can change until all are ready", () => {
  const table = curseTable().removal("ana bo").declare("ana", "J♠", { ready: false });
  const first = table.turns("ana")[0]!.id;
  table.offerCards("ana", "J♥").offerCards("ana", "J♦", { ready: false });
  expect(table.turns("ana")[0]!.id).not.toBe(first);
  expect(table.refusal("ana", "offer-cards", { stamina: "bank:K♠" })).toBe("card-gone");
  expect(table.refusal("ana", "offer-cards", { stamina: "bank:J♥" })).toBe("card-gone");
  table.declare("bo").do("ana", "offer-cards");
  expect(table.refusal("ana", "offer-cards", { removal: table.state.removal!.id })).toBe("sealed");
  expect(table.seal().picks()).toBe("ana♦ gm♠ gm♥ gm♣");
});

test("[removal.suits] an offer lapses when its card moves, and its player is no longer ready", () => {
  const table = curseTable({ players: 3 }).removal("ana bo").declare("ana", "2♣ J♦ 2♠");
  const offered = () => table.step("suits").bids.map(({ card }) => card);
  expect(table.refresh("cy", "stability").waiting()).toBe("gm:seal bo:declare");
  expect(table.refresh("ana", "stability").waiting()).toBe("gm:seal ana:offer bo:declare");
  expect(offered()).toEqual(["J♦", "2♠"]);
  table.refresh("ana", "focus");
  expect([offered(), table.said()]).toEqual([
    ["J♦", "2♠"],
    ["Mara Refreshes Focus.", "The GM gains 1 Between point for the Refresh; the pool holds 3."],
  ]);
});

test("[removal.suits] readiness doesn't tell the GM whether a Refreshed card was on offer", () => {
  const table = curseTable().removal("ana bo").declare("ana", "J♠").refresh("ana", "stability");
  expect(table.step("suits").ready).toEqual([]);
});

test("[removal.suits] a Joker backs one offer, and is spoken for meanwhile", () => {
  const table = curseTable().withJoker("table").removal("ana bo");
  expect(table.refusal("ana", "declare", { stamina: JOKER, focus: JOKER })).toBe("joker-twice");
  table.declare("ana", "", { stamina: JOKER });
  expect(table.refusal("bo", "declare", { focus: JOKER })).toBe("card-gone");
  expect(table.refusal("bo", "joker-refresh", { joker: "table", attribute: "focus" })).toBe(
    "no-joker",
  );
  table.offerCards("ana", "", { focus: JOKER }).offerCards("ana", "");
  expect(table.declare("bo", "", { focus: JOKER }).seal().picks()).toBe("bo♦ gm♠ gm♥ gm♣");
});

test("[removal.missing-suit] any card beats none, and a suit that both leave empty is the GM's, last", () => {
  expect(curseTable({ ties: "gm" }).removal().declare("ana", "2♣").seal("3♦").picks()).toBe(
    "gm♦ ana♣ gm♠ gm♥",
  );
});

test("[removal.ties] equal cards go to the players, or as an option to the GM", () => {
  expect(curseTable().removal().declare("ana", "J♠").seal("J♠").picks()).toMatch(/^ana♠/);
  expect(curseTable({ ties: "gm" }).removal().declare("ana", "J♠").seal("J♠").picks()).toMatch(
    /^gm♠/,
  );
  expect(curseTable({ ties: "gm" }).removal().declare("ana", "J♠").seal("10♠").picks()).toMatch(
    /^ana♠/,
  );
});

test("[removal.conditions] among equal winners, the side that wins ties is first, then ♠ ♥ ♦ ♣", () => {
  expect(curseTable().removal().declare("ana", "J♦ J♥").seal("J♣ J♠").picks()).toBe(
    "ana♥ ana♦ gm♠ gm♣",
  );
  expect(curseTable({ ties: "gm" }).removal().declare("ana", "J♦ J♥").seal("J♣ J♠").picks()).toBe(
    "gm♠ gm♣ ana♥ ana♦",
  );
});

test("[removal.conditions] each winner picks a free condition in turn, and the last is forced", () => {
  const table = curseTable().removal().declare("ana", "J♥").seal("A♣ 5♦");
  const { example } = table.offer("gm", "set-condition")!;
  expect(table.refusal("ana", "set-condition", { ...example })).toBe("stale");
  table.do("gm", "set-condition", { condition: "fail-leave" });
  expect(table.refusal("ana", "set-condition", { condition: "fail-leave" })).toBe(
    "condition-taken",
  );
  table
    .do("ana", "set-condition", { condition: "fail-stay" })
    .do("gm", "set-condition", { condition: "succeed-leave" });
  expect(
    table.step("deck").suits.map(({ attribute, condition }) => `${attribute} ${condition}`),
  ).toEqual([
    "stability fail-leave",
    "humanity fail-stay",
    "focus succeed-leave",
    "stamina succeed-stay",
  ]);
});
