import { expect, test } from "vitest";
import { curse } from "@/lib/rulesets/curse";
import type { CurseEvent } from "@/lib/rulesets/curse/chapters";
import { auditOf } from "@/scripts/simulator/audits";
import type { CurseTable } from "./support/table";
import { curseTable, emptyTable } from "./support/table";

const GM = { seat: "gm", by: "self" } as const;
const joining = (table: CurseTable, seat: string, role: "gm" | "player" = "player") =>
  table.refused(GM, { type: "table/seat-added", seat, role }).code;

test("[table.seats] one GM comes first, then up to eight players", () => {
  expect(joining(emptyTable(), "ana")).toBe("one-gm");
  const table = emptyTable().join("gm").join("ana");
  expect([joining(table, "bo", "gm"), joining(table, "ana"), joining(table, "gm")]).toEqual([
    "one-gm",
    "seat-taken",
    "seat-taken",
  ]);
  for (const seat of "2345678") table.join(seat);
  expect(joining(table, "9")).toBe("table-full");
  expect(table.retire("ana").join("9").view().players).toHaveLength(8);
});

test("[table.seats] after the first, scenes change nothing in the rules", () => {
  const table = curseTable();
  const first = table.tell({ type: "table/scene-opened", scene: "r" });
  expect(first.events).toEqual([{ type: "first-scene-opened" }]);
  for (const type of ["table/scene-opened", "table/scene-closed"] as const)
    expect(table.tell({ type, scene: "s" }).events).toEqual([]);
});

test("[table.seats] a retired seat can do nothing, and its character stays until written out", () => {
  const table = curseTable()
    .withPile("ana", "9♦")
    .do("ana", "meditate")
    .play("ana")
    .bankCards("ana");
  table
    .do("bo", "meditate")
    .fail("bo")
    .bankCards("bo")
    .do("ana", "ask-to-leave")
    .do("gm", "call-choices")
    .retire("ana");
  expect([table.waiting(), table.offers("ana"), table.fateOf("Mara")]).toEqual([
    "bo:narrate bo:choice",
    [],
    "present",
  ]);
  expect(table.refusal("ana", "curse-darkness")).toBe("no-seat");
  expect(table.refusal("gm", "call-challenge", { character: table.id("ana") })).toBe("seat-away");
  for (const seat of ["ana", "gm"])
    expect(table.refused(GM, { type: "table/seat-retired", seat }).code).toBe("no-such-player");
  expect(table.view().players).toMatchObject([{ retired: true }, { retired: false }]);
  table.do("gm", "write-out");
  expect([table.fateOf("Mara"), table.waiting(), table.view().players.length]).toEqual([
    "fallen",
    "bo:narrate bo:choice",
    1,
  ]);
});

const called = () =>
  curseTable({ scopeClaims: "wait" }).withBank("ana", "J♠ J♥ J♦").withPile("ana", "Q♦ 3♦");

test.each([
  ["proposed", () => called().do("ana", "propose-challenge"), "J♠ J♥ J♦", "is set aside"],
  ["attempt", () => called().challenge("ana", "focus", 13), "J♠ J♥ J♦", "is set aside"],
  ["short", () => called().challenge("ana", "focus", 13).play("ana"), "J♥ J♦ Q♦", "is set aside"],
  [
    "claim",
    () => called().challenge("ana", "focus", 13).play("ana").addCard("ana", "focus"),
    "J♥ J♦ Q♦",
    "is set aside",
  ],
  ["keep", () => called().challenge("ana", "focus", 9).play("ana"), "J♥ J♦ Q♦", "is over"],
  [
    "discard",
    () => called().challenge("ana", "focus", 9).play("ana").bankCards("ana"),
    "J♥ J♦ Q♦",
    "is over",
  ],
])(
  "[table.seats] retiring at the %s step ends the Character Challenge",
  (_, reach, bank, ending) => {
    const table = reach().retire("ana");
    expect([table.state.challenges, table.bank("ana"), table.said().at(-1)]).toEqual([
      [],
      bank,
      `The Challenge ${ending}.`,
    ]);
  },
);

const danger = () =>
  curseTable({ players: 3 }).withMemory("ana", 1).withMemory("bo", 1).removal("ana bo cy");

test("[table.seats] retiring before the reveal withdraws the offers, and may complete the seal", () => {
  const table = danger()
    .declare("ana", "J♠", { plan: "stay" })
    .declare("bo", "4♠", { plan: "stay" })
    .retire("ana");
  expect([table.waiting(), table.state.removal!.standing]).toMatchObject([
    "gm:seal cy:declare",
    [{ seat: "bo" }],
  ]);
  table.do("bo", "cancel-orders");
  expect(table.seal().retire("cy").picks()).toBe("bo♠ gm♥ gm♦ gm♣");
});

test("[table.seats] the first remaining player takes over a retired player's suits", () => {
  const table = danger()
    .declare("ana", "J♠ J♥")
    .declare("bo")
    .declare("cy", "K♦")
    .seal()
    .setConditions(["fail-leave", "succeed-stay"]);
  expect(table.retire("ana").picks()).toBe("bo♥ gm♣");
  table.setConditions(["fail-stay"]);
  expect(table.step("deck").suits.map(({ winner }) => winner)).toEqual(["cy", "bo", "bo", "gm"]);
  expect(
    table
      .retire("bo")
      .step("deck")
      .suits.map(({ winner }) => winner),
  ).toEqual(["cy", "cy", "cy", "gm"]);
});

test("[table.seats] retiring while adding or spending lets the others go on", () => {
  expect(danger().toDeck().retire("ana").waiting()).toBe("bo:give cy:give");
  expect(danger().toDeck().giveAll().pass("bo").retire("ana").waiting()).toBe(
    "bo:accept cy:accept",
  );
});

test("[table.seats] retiring after the draw drops the card and its trades, and harms nobody", () => {
  const table = danger().toDraw("A♣ A♠ J♠").do("ana", "propose-trade", { partner: "bo" });
  table
    .do("bo", "propose-trade", { partner: "cy" })
    .do("cy", "propose-trade", { partner: "ana" })
    .retire("ana");
  expect(table.waiting()).toBe("cy:trade bo:accept cy:accept");
  expect(table.accept("bo").accept("cy").fateOf("Mara")).toBe("present");
});

test("[table.seats] when the last player in danger retires, the Challenge is called off", () => {
  expect(curseTable().removal().toDeck().retire("ana").said()).toEqual([
    "The Removal Challenge is called off.",
  ]);
});

test("[table.corrections] the GM corrects points with a public reason, and He doesn't notice", () => {
  const table = curseTable({ wick: 2 })
    .withPool(1)
    .do("gm", "correct-pool", { pool: 12, reason: "I forgot the prayers" });
  expect([table.said(), table.pool, table.state.notice]).toEqual([
    ["The GM corrects the Between pool from 1 to 12: I forgot the prayers."],
    12,
    null,
  ]);
  expect(
    table.do("gm", "correct-player", { seat: "bo", memory: 4, wick: 2 }).player("bo"),
  ).toMatchObject({ memory: 4, wick: 2 });
  expect(table.refusal("gm", "correct-player", { wick: 3 })).toBe("bad-correction");
  expect(table.refusal("gm", "correct-player", { seat: "gm" })).toBe("bad-correction");
  expect(table.refusal("ana", "correct-pool", { pool: 0, reason: "Please" })).toBe("gm-only");
});

test("[table.corrections] Scopes and whereabouts are corrected between Challenges, and earn nothing", () => {
  const table = curseTable({ openers: ["ana"] }).do("gm", "correct-character", {
    scopes: ["Nurse"],
    inBetween: true,
  });
  expect(table.player("ana")).toMatchObject({
    memory: 0,
    character: { scopes: ["Opener", "Nurse"], inBetween: true },
  });
  expect(
    table.refusal("gm", "correct-character", { character: table.id("bo"), scopes: ["Opener"] }),
  ).toBe("not-an-opener");
  expect(table.refusal("gm", "correct-character", { character: "nobody" })).toBe("not-in-play");
  const { example } = table.offer("gm", "correct-character")!;
  expect(
    table.challenge("ana", "focus", 2).refusal("gm", "correct-character", { ...example }),
  ).toBe("in-a-challenge");
  expect(table.retire("ana").refusal("gm", "correct-character", { ...example })).toBe(
    "not-in-play",
  );
});

test("[table.corrections] a move can be taken back unless it drew, revealed or fed the pool", () => {
  const table = curseTable().withPile("ana", "2♦").withPile("bo", "5♦");
  const back = (played: CurseTable) => played.canTakeBack();
  expect(back(table.challenge("ana", "focus", 9, { hidden: true }))).toBe(true);
  expect(back(table.play("ana"))).toBe(false);
  expect(back(table.do("ana", "define-scope"))).toBe(true);
  expect(back(table.do("ana", "stop-short"))).toBe(false);
  expect(back(table.bankCards("ana"))).toBe(true);
  expect(back(table.do("gm", "break-rule"))).toBe(false);
  expect(back(table.challenge("bo", "stamina", 2).play("bo").bankCards("bo"))).toBe(false);
  expect(back(table.do("ana", "edit-character"))).toBe(false);
  expect(back(table.withBank("ana", "").removal())).toBe(false);
  expect(back(table.declare("ana", "J♠"))).toBe(true);
  expect(back(table.seal())).toBe(false);
  expect(back(table.setConditions())).toBe(true);
  expect(back(table.give("ana", "J♥ J♦"))).toBe(true);
  expect(back(table.do("gm", "add-cards"))).toBe(true);
  expect(back(table.pass("ana"))).toBe(false);
});

test("[table.corrections] these events, and gains to the pool, are the ones that can't be taken back", () => {
  const final = auditOf(curse).eventTypes.filter(
    (type) => !curse.reversible({ type, amount: -1 } as CurseEvent),
  );
  expect(final.toSorted()).toEqual([
    "card-fetched",
    "card-played",
    "card-turned",
    "cards-dealt",
    "challenge-resolved",
    "character-edited",
    "gm-card-drawn",
    "gm-joker-drawn",
    "hands-drawn",
    "joker-found",
    "jokers-dealt",
    "notice-answered",
    "notice-raised",
    "removal-closed",
    "suits-revealed",
    "threshold-drawn",
  ]);
});
