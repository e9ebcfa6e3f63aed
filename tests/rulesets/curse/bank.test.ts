import { expect, test } from "vitest";
import { curseTable } from "./support/table";

test("[bank.fill] played cards are banked, win or lose, until there are three", () => {
  const table = curseTable()
    .withBank("ana", "K♠")
    .challenge("ana", "focus", 2)
    .play("ana")
    .bankCards("ana");
  expect(table.challenge("ana", "focus", 13).fail("ana").bankCards("ana").bank("ana")).toBe(
    "K♠ 2♦ 3♦",
  );
  expect(table.state.challenges).toEqual([]);
});

test("[bank.fill] past three, the player picks what to discard", () => {
  const table = curseTable().withBank("ana", "J♠ J♥ J♦").challenge("ana", "focus", 5).play("ana");
  table.addCard("ana", "focus").bankCards("ana");
  expect(table.view().players[0]!.readiness).toEqual({ banked: 3, needed: 3, ready: false });
  expect(table.refusal("ana", "discard-cards", { cards: ["J♠"] })).toBe("bank-full");
  expect(table.refusal("ana", "discard-cards", { cards: ["J♠", "K♠"] })).toBe("bank-full");
  table.do("ana", "discard-cards", { cards: ["J♠", "2♦"] });
  expect([table.bank("ana"), table.discards("stamina")]).toEqual(["J♥ J♦ 3♦", "J♠"]);
});

test("[bank.session-end] ending a session empties every Bank, once no Challenge is open", () => {
  const table = curseTable().withBank("bo", "K♠").challenge("bo", "focus", 2);
  expect(table.refusal("gm", "end-session", { session: 1 })).toBe("challenge-open");
  expect(
    table.do("gm", "cancel-challenge").removal().refusal("gm", "end-session", { session: 1 }),
  ).toBe("challenge-open");
  table.do("gm", "call-off-removal").do("gm", "end-session");
  expect([
    table.bank("ana"),
    table.bank("bo"),
    table.discards("stamina"),
    table.view().session,
  ]).toEqual(["", "", "J♠ K♠", 2]);
  expect(table.refusal("gm", "end-session", { session: 1 })).toBe("stale");
});

test("[exhaustion.block] called to an Exhausted Attribute, the player Refreshes or concedes", () => {
  const called = () =>
    curseTable().withExhausted("ana", "focus", "stamina").challenge("ana", "focus", 5);
  expect(called().refusal("ana", "play-card")).toBe("exhausted");
  const answers = called()
    .offers("ana")
    .filter(({ turnId }) => turnId);
  expect(answers.map(({ type, subject }) => (type === "refresh" ? subject : type))).toEqual([
    "pile:focus",
    "concede",
  ]);
  expect(called().do("ana", "concede").said()).toEqual(["Mara gives up trying to pick the lock."]);
  expect(called().refresh("ana", "focus").play("ana").result()).toBe("success");
  expect(curseTable().withExhausted("ana", "focus").refusal("ana", "meditate")).toBe("exhausted");
});

test("[exhaustion.block] a pile is not Exhausted while its last card is in play", () => {
  const table = curseTable().withPile("ana", "2♦").challenge("ana", "focus", 2).play("ana");
  const exhausted = () => table.view().players[0]!.character!.piles.map((pile) => pile.exhausted);
  expect(exhausted()).toEqual([false, false, false, false]);
  table.bankCards("ana");
  expect(exhausted()).toEqual([true, false, false, false]);
});

test("[exhaustion.refresh] a Refresh deals the rating, for a Memory point or a Between point", () => {
  const table = curseTable()
    .withMemory("ana", 1)
    .withExhausted("ana", "focus")
    .refresh("ana", "focus", "memory");
  expect([table.pile("ana", "focus"), table.memory("ana"), table.pool]).toEqual([
    "8♦ 9♦ 10♦",
    0,
    0,
  ]);
  expect(table.refusal("ana", "refresh", { pay: "memory" })).toBe("not-enough-memory");
  expect([table.refresh("ana", "stamina").pile("ana", "stamina"), table.pool]).toEqual([
    "6♠ 7♠",
    1,
  ]);
});

test("[exhaustion.refresh] not on a pile with a card in play", () => {
  const table = curseTable().challenge("ana", "focus", 9).play("ana").addCard("ana", "stamina");
  expect(table.offers("ana", "refresh").map(({ subject }) => subject)).toEqual([
    "pile:stability",
    "pile:humanity",
  ]);
  expect(table.refusal("ana", "refresh", { attribute: "focus" })).toBe("pile-busy");
  expect(table.offers("bo", "refresh")).toHaveLength(4);
});

test("[exhaustion.refresh] not on a pile whose card is sealed", () => {
  const table = curseTable().removal("ana bo").declare("ana", "2♣ 2♦ J♠").declare("bo", "5♦");
  const open = (seat: string) =>
    table.offers(seat, "refresh").map(({ subject }) => subject.slice(5));
  expect([open("ana"), open("bo")]).toEqual([
    ["focus", "stamina", "humanity"],
    ["stability", "stamina", "humanity"],
  ]);
  expect(table.refresh("ana", "focus").waiting()).toBe("gm:seal");
});

test("[cap.limit] a cap limits its own pile, in the Challenges that it touches", () => {
  const capped = () =>
    curseTable().withPile("ana", "K♦").withPile("ana", "K♠").cap("ana", "focus", 5);
  const total = (table: ReturnType<typeof capped>) => table.play("ana").view().challenges[0]!.total;
  expect(total(capped().challenge("ana", "focus", 9))).toBe(5);
  expect(total(capped().cap("ana", "focus", 3).challenge("ana", "focus", 9))).toBe(3);
  expect(total(capped().challenge("ana", "stamina", 9))).toBe(13);
  expect(total(capped().challenge("ana", "focus", 9, { caps: [] }))).toBe(13);
  expect(total(capped().challenge("ana", "focus", 9).do("gm", "apply-caps", { caps: [] }))).toBe(
    13,
  );
  expect(total(capped().challenge("ana", "focus", 9).do("gm", "lift-cap"))).toBe(13);
});

test("[cap.limit] only the GM sets and lifts caps, and only before a card is played", () => {
  const table = curseTable().cap("bo", "focus", 5).cap("ana", "focus", 5).cap("ana", "stamina", 5);
  const [first, second] = table.character("ana").caps.map(({ id }) => id);
  expect(table.refusal("ana", "lift-cap", { cap: first })).toBe("gm-only");
  expect(table.do("gm", "lift-cap", { cap: second }).character("ana").caps).toMatchObject([
    { id: first },
  ]);
  expect(table.refusal("gm", "lift-cap", { cap: second })).toBe("no-such-cap");
  expect(table.refusal("gm", "set-cap", { character: "nobody" })).toBe("not-in-play");
  const { example } = table.challenge("ana", "focus", 2).offer("gm", "apply-caps")!;
  expect(table.refusal("gm", "apply-caps", { caps: [second] })).toBe("cannot-cap");
  expect(table.refusal("gm", "apply-caps", { challenge: "challenge-0" })).toBe("cannot-cap");
  expect(table.play("ana").refusal("gm", "apply-caps", { ...example })).toBe("cannot-cap");
});

test("[cap.limit] a character has at most eight", () => {
  const table = curseTable({ players: 1 });
  const { example } = table.offer("ana", "take-cap")!;
  for (let caps = 0; caps < 8; caps++) table.do("ana", "take-cap");
  expect([table.offer("ana", "take-cap"), table.offer("gm", "set-cap")]).toEqual([
    undefined,
    undefined,
  ]);
  expect(table.refusal("ana", "take-cap", { ...example })).toBe("too-many-caps");
});

test("[cap.limit] in a Removal Challenge it limits an Active Card, but not a banked one", () => {
  const table = curseTable()
    .withPile("ana", "K♣")
    .cap("ana", "stability", 5)
    .cap("ana", "focus", 5);
  table.removal().declare("ana", "K♣ J♦").seal("6♣ 6♦");
  expect(table.picks()).toBe("ana♦ gm♣ gm♠ gm♥");
  expect(table.said()).toContain("In clubs, the GM's 6♣ wins against Ana's K♣ (capped at 5).");
});

test("[cap.voluntary] a chosen cap that turns success into failure costs the GM 1 point, once", () => {
  const chosen = () =>
    curseTable().withPool(3).withPile("ana", "9♦ 9♦").do("ana", "take-cap", { max: 3 });
  expect(chosen().challenge("ana", "focus", 9).fail("ana").pool).toBe(2);
  expect(
    chosen()
      .challenge("ana", "focus", 9)
      .play("ana")
      .addCard("ana", "focus")
      .do("ana", "stop-short").pool,
  ).toBe(2);
  expect(chosen().challenge("ana", "focus", 10).fail("ana").pool).toBe(3);
  expect(chosen().challenge("ana", "focus", 3).play("ana").pool).toBe(3);
});

test("[cap.voluntary] the GM's own caps earn nothing, nor does one taken after the call", () => {
  const strong = () => curseTable().withPool(3).withPile("ana", "9♦");
  expect(strong().cap("ana", "focus", 3).challenge("ana", "focus", 9).fail("ana").pool).toBe(3);
  const late = strong().challenge("ana", "focus", 9).do("ana", "take-cap", { max: 3 });
  late.do("gm", "apply-caps", { caps: [late.character("ana").caps[0]!.id] }).fail("ana");
  expect([late.result(), late.pool]).toEqual(["failure", 3]);
});

test("[cap.limit] a cap can touch a rated proposal, and the GM's form starts from the caps that do", () => {
  const table = curseTable()
    .cap("ana", "focus", 5)
    .cap("ana", "stamina", 5)
    .do("ana", "propose-challenge");
  const caps = [table.character("ana").caps[1]!.id];
  expect(
    table.do("gm", "rate-proposal", { caps }).offer("gm", "apply-caps")!.example,
  ).toMatchObject({ caps });
});
