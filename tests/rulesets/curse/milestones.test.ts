import { expect, test } from "vitest";
import { curseTable, emptyTable, type CurseTable } from "./support/table";

const goQuiet = (table: CurseTable, seat: string, quiet = true) =>
  table.tell({ type: "table/seat-quiet", seat, quiet });
const setPoints = (table: CurseTable, memory: number, wick = 0) =>
  table.do("gm", "correct-player", { seat: "ana", memory, wick });
const answers = (table: CurseTable, seat: string) =>
  table.offers(seat).flatMap(({ type, turnId }) => (turnId ? [type] : []));

test.each([
  { memory: 0, wick: 1, of: 1, waiting: "ana:candle" },
  { memory: 5, wick: 0, of: 1, waiting: "ana:candle" },
  { memory: 4, wick: 0, of: 1, waiting: "" },
  { memory: 5, wick: 2, of: 3, waiting: "ana:candle" },
  { memory: 9, wick: 1, of: 3, waiting: "" },
])("[choice.candle] $memory Memory and $wick of $of Wick asks '$waiting'", (it) => {
  expect(setPoints(curseTable({ wick: it.of }), it.memory, it.wick).waiting()).toBe(it.waiting);
});

test("[choice.candle] the invitation blocks nothing, offers no curse, and comes once", () => {
  const table = setPoints(curseTable(), 5);
  expect([table.turns()[0]?.blocking, answers(table, "ana")]).toEqual([
    false,
    ["light-candle", "put-off"],
  ]);
  expect(table.lapse("ana").player("ana").choice).toBeNull();
  expect(setPoints(table, 6).waiting()).toBe("");
});

test("[choice.candle] the invitation goes with the Memory, and gives way to the GM's call", () => {
  expect(setPoints(curseTable(), 5).refresh("ana", "focus", "memory").waiting()).toBe("");
  expect(setPoints(curseTable(), 5).do("gm", "call-choices").waiting()).toBe(
    "ana:choice bo:choice",
  );
});

test("[choice.candle] with 8 Memory and no Wick, one move buys the Wick and lights the candle", () => {
  const table = curseTable().withMemory("ana", 8).do("gm", "call-choices");
  expect(answers(table, "ana")).toEqual(["light-candle", "curse-darkness", "put-off"]);
  expect(table.text(table.offer("ana", "light-candle")?.cost)).toBe("5 Memory points");
  expect(table.refusal("ana", "light-candle", { buyWick: false })).toBe("not-enough-wick");
  expect(table.refusal("ana", "light-candle", { by: "default" })).toBe("needs-consent");
  expect(table.refusal("bo", "light-candle", { buyWick: true })).toBe("not-enough-memory");
  expect(table.do("ana", "light-candle").player("ana")).toMatchObject({
    memory: 3,
    wick: 1,
    choice: "candle",
  });
  const longer = curseTable({ wick: 3 }).withWick("ana", 1).withMemory("ana", 11);
  expect(longer.do("ana", "light-candle").player("ana")).toMatchObject({ memory: 1, wick: 3 });
});

const bankOne = (table: CurseTable, card = "9♦") =>
  table
    .withPile("ana", `${card} 3♦`)
    .challenge("ana", "focus", 7)
    .do("ana", "play-card", { bank: true });
const nearlyFull = () => curseTable().withBank("ana", "J♠ J♥").withBank("bo", "Q♠ Q♥ Q♦");

test("[removal.open] full Banks prompt the GM, in private, once the results are told", () => {
  const table = bankOne(nearlyFull());
  expect(table.waiting()).toBe("gm:narrate");
  expect(table.do("gm", "narrate").turns()).toMatchObject([
    { kind: "danger", audience: "gm", blocking: false },
  ]);
  expect(answers(table, "gm")).toEqual(["open-removal", "put-off"]);
  expect(table.do("gm", "open-removal").waiting()).not.toContain("danger");
  expect(bankOne(nearlyFull().withBank("bo", "Q♠")).do("gm", "narrate").waiting()).toBe("");
});

test("[removal.open] a GM who puts the danger off isn't asked again until the Banks refill", () => {
  const table = bankOne(nearlyFull()).do("gm", "narrate").do("gm", "put-off");
  expect(table.said()).toEqual([]);
  expect(bankOne(table, "8♦").lapse("ana").do("gm", "narrate").waiting()).toBe("");
  table.do("gm", "end-session").withBank("ana", "K♠ K♥").withBank("bo", "10♠ 10♥ 10♦");
  expect(bankOne(table, "7♦").do("gm", "narrate").waiting()).toBe("gm:danger");
});

test("[choice.ending] the last choice prompts the GM, until a newcomer has to choose", () => {
  const table = curseTable().do("ana", "curse-darkness");
  expect(table.waiting()).toBe("");
  expect(table.do("bo", "curse-darkness").waiting()).toBe("gm:ending");
  expect(answers(table, "gm")).toEqual(["end-story", "put-off"]);
  expect(table.join("cy").waiting()).toBe("cy:character");
});

test("[choice.ending] a seat that left without choosing is put to the GM", () => {
  const table = goQuiet(curseTable(), "bo");
  expect(table.waiting()).toBe("");
  expect(table.do("ana", "curse-darkness").waiting()).toBe("gm:absent");
  const advice = "Bo is not here to make the essential choice. Retire the seat or give it to";
  expect(table.text(table.turns()[0]?.help)).toContain(advice);
  expect(table.text(table.offer("gm", "end-story")?.fields[0]?.hint)).toContain(advice);
  expect(table.retire("bo").waiting()).toBe("gm:ending");
});

test("[choice.ending] calling the choices with an empty seat does the same, until it is filled", () => {
  const table = goQuiet(curseTable(), "bo").do("gm", "call-choices").lapse("bo");
  expect(table.waiting()).toBe("ana:choice gm:absent");
  expect(goQuiet(table, "bo", false).waiting()).toBe("ana:choice");
});

test("[choice.ending] the warning names the narrations and last words that are owed", () => {
  const table = bankOne(curseTable()).do("bo", "ask-to-leave").do("gm", "write-out");
  expect(table.text(table.offer("gm", "end-story")?.warning)).toBe(
    "This ends the game for everyone, and any open Challenge with it. It also drops your turn to narrate how it went for Mara and Bo's turn to give Jory their last words.",
  );
});

test("[character.scopes] 'Opener' can be an Opener's only Scope", () => {
  const table = emptyTable().join("gm").join("ana");
  expect(table.refusal("ana", "make-character", { scopes: [] })).toBe("scope-count");
  table.do("ana", "make-character", { opener: true, scopes: [] });
  expect(table.character("ana").scopes).toEqual(["Opener"]);
});
