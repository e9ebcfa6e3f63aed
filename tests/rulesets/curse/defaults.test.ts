import { expect, test } from "vitest";
import { curseTable, emptyTable } from "./support/table";

test("[pace.defaults] questions and characters are put off, and stay on offer", () => {
  const table = emptyTable().join("gm").join("ana");
  expect(table.refusal("ana", "put-off", { turn: table.turns("gm")[0]!.id })).toBe("stale");
  expect(table.lapse("gm").waiting()).toBe("ana:character");
  expect(
    table.lapse("ana").do("ana", "make-character").do("gm", "settle-questions").state.phase,
  ).toBe("play");
});

test("[pace.defaults] a Character Challenge plays the Active Card, spends nothing and drops the lowest", () => {
  const table = curseTable()
    .withMemory("ana", 3)
    .withBank("ana", "J♠ 3♥ J♦")
    .withPile("ana", "4♦ K♦");
  expect(table.challenge("ana", "focus", 9).lapse("ana").lapse("ana").result()).toBe("failure");
  table.lapse("ana").lapse("ana");
  expect([table.bank("ana"), table.memory("ana"), table.pool]).toEqual(["J♠ J♦ 4♦", 3, 0]);
  expect(table.lapse("gm").waiting()).toBe("");
});

test("[pace.defaults] an attempt that needs a Refresh or a Scope is given up", () => {
  const givenUp = ["Mara gives up trying to pick the lock."];
  expect(
    curseTable().withExhausted("ana", "focus").challenge("ana", "focus", 2).lapse("ana").said(),
  ).toEqual(givenUp);
  expect(
    curseTable().challenge("ana", "focus", 2, { needsScope: true }).lapse("ana").said(),
  ).toEqual(givenUp);
});

test("[pace.defaults] the GM sets a proposal aside, allows a Scope, keeps a character and ignores a notice", () => {
  expect(curseTable().do("ana", "propose-challenge").lapse("gm").said()).toEqual([
    "The Challenge is set aside.",
  ]);
  const claimed = curseTable({ scopeClaims: "wait" })
    .challenge("ana", "focus", 5)
    .play("ana")
    .addCard("ana", "focus");
  expect(claimed.lapse("gm").result()).toBe("success");
  expect(curseTable().do("ana", "ask-to-leave").lapse("gm").character("ana").consent).toBeNull();
  expect(curseTable().do("gm", "break-rule", { points: 10 }).lapse("gm").said()[0]).toContain(
    "He looks away",
  );
});

test("[pace.defaults] a red Joker is shared, and the essential choice is put off", () => {
  expect(
    curseTable().withNext("focus", "red").refresh("ana", "focus").lapse("ana").state.jokers.table,
  ).toHaveLength(1);
  const table = curseTable().do("gm", "call-choices").lapse("ana");
  expect([table.player("ana").choice, table.waiting()]).toEqual([null, "bo:choice"]);
});

test("[pace.defaults] a Removal Challenge risks no card or point that it needn't, and leans to staying", () => {
  const table = curseTable().withPool(2).withMemory("ana", 2).withDiscards("9♣").removal("ana bo");
  table
    .declare("bo", "Q♦", { ready: false, scopes: ["Thief"] })
    .lapse("bo")
    .lapse("ana")
    .lapse("gm");
  expect([
    table.picks(),
    table.view().removal!.involved[0]!.stance,
    table.player("ana").choice,
  ]).toEqual(["bo♦ gm♠ gm♥ gm♣", "curse", null]);
  table.lapse("bo").lapse("gm").lapse("gm");
  expect(table.step("deck").suits.map(({ condition }) => condition)).toEqual([
    "succeed-stay",
    "fail-stay",
    "succeed-leave",
    "fail-leave",
  ]);
  expect(table.lapse("ana").step("deck").deck.slice(4)).toEqual(["J♦", "2♦"]);
  table.willDraw("A♦ A♣ A♠").lapse("bo").lapse("gm").lapse("ana").lapse("ana").lapse("bo");
  expect([
    table.fateOf("Mara"),
    table.fateOf("Jory"),
    table.memory("ana"),
    table.pool,
    table.player("bo").choice,
  ]).toEqual(["present", "present", 2, 5, null]);
});

test("[pace.defaults] a trade is declined", () => {
  const table = curseTable()
    .removal("ana bo")
    .toDraw("A♣ A♠")
    .do("ana", "propose-trade")
    .lapse("bo", "trade");
  expect(table.said()).toEqual(["Bo won't trade cards with Ana."]);
});

test("[pace.defaults] a character lost by default is missing until their player says how", () => {
  const table = curseTable().removal("ana bo").toDraw("A♦ A♣");
  const character = table.id("ana");
  table.lapse("ana").accept("bo");
  expect([table.fateOf("Mara"), table.fateOf("Jory")]).toEqual(["missing", "fallen"]);
  expect(table.said()).toContain("Mara succeeds, and afterwards is nowhere to be found.");
  for (const seat of ["gm", "bo"])
    expect(table.refusal(seat, "tell-fate", { character })).toBe("not-missing");
  expect(table.do("ana", "tell-fate").fateOf("Mara")).toBe("fallen");
  expect(table.refusal("ana", "tell-fate", { character })).toBe("not-missing");
});

test("[pace.defaults] a quiet player who is lost on somebody else's move is missing too", () => {
  const lost = (quiet: boolean) => {
    const table = curseTable()
      .withPool(1)
      .withDiscards("9♣")
      .removal()
      .willDraw("A♣")
      .toDeck()
      .giveAll();
    return table.tell({ type: "table/seat-quiet", seat: "ana", quiet }).lapse("gm").fateOf("Mara");
  };
  expect([lost(true), lost(false)]).toEqual(["missing", "fallen"]);
});

test("[pace.defaults] a quiet seat is left out of new Challenges until it returns", () => {
  const table = curseTable()
    .withBank("ana", "J♠ J♥ J♦")
    .tell({ type: "table/seat-quiet", seat: "ana", quiet: true });
  expect(table.refusal("gm", "call-challenge", { character: table.id("ana") })).toBe("seat-away");
  expect([table.offer("gm", "open-removal"), table.view().players[0]!.quiet]).toEqual([
    undefined,
    true,
  ]);
  expect(table.tell({ type: "table/seat-quiet", seat: "ana", quiet: true }).events).toEqual([]);
  expect(table.tell({ type: "table/seat-quiet", seat: "gm", quiet: true }).events).toEqual([]);
  expect(
    table.tell({ type: "table/seat-quiet", seat: "ana", quiet: false }).removal().involved(),
  ).toEqual(["ana"]);
});
