import { expect, test } from "vitest";
import { curseTable, emptyTable } from "./support/table";

const GM = { seat: "gm", by: "self" } as const;
const award = (seat: string, points: number, about: string) =>
  ({ type: "table/awarded", seat, points, about, thread: "memory-1" }) as const;

test("[memory.scope] a Scope defined in play earns 1, even in mid-Challenge; starting ones earn none", () => {
  const table = curseTable();
  expect(table.memory("ana")).toBe(0);
  expect(table.do("ana", "define-scope").memory("ana")).toBe(1);
  expect(
    table.challenge("ana", "focus", 9).play("ana").do("ana", "define-scope").memory("ana"),
  ).toBe(2);
  expect(table.removal("bo").do("bo", "define-scope", { scope: "Spy" }).memory("bo")).toBe(1);
  expect(table.view().removal!.involved[0]!.scopes).toEqual(["Spy"]);
});

test("[memory.conversation] only those lost in play can be remembered", () => {
  const table = curseTable();
  const [living, dead, mara] = [table.npc("Lark"), table.fallen("Pike"), table.id("ana")];
  for (const about of [living, mara, "nobody"])
    expect(table.refusal("bo", "remember", { about })).toBe("not-fallen");
  expect(table.refusal("gm", "record-death", { npc: dead })).toBe("no-such-npc");
  table.removal().toDraw("A♣");
  expect(table.offers("bo", "remember").map(({ subject }) => subject)).toEqual([
    `fallen:${mara}`,
    `fallen:${dead}`,
  ]);
  expect(table.view().fallen.map(({ id }) => id)).toEqual([mara, dead]);
  expect(table.view().fallen.map(({ nth }) => nth)).toEqual([2, 1]);
});

test("[memory.conversation] a death opens its one conversation, and Remember invites to it", () => {
  const table = curseTable({ players: 3 }).retire("cy");
  const about = table.fallen("Pike");
  const opening = table.entries().at(-1)!;
  expect(opening).toMatchObject({ opens: { about }, spotlight: ["ana", "bo"] });
  for (const guest of ["ana", "cy"])
    expect(table.refusal("ana", "remember", { invited: [guest] })).toBe("cannot-invite");
  const [talk] = table.do("ana", "remember").entries();
  expect([talk!.opens, talk!.thread, talk!.spotlight]).toEqual([undefined, opening.thread, ["bo"]]);
  expect(table.do("ana", "remember", { invited: [] }).entries()[0]!.spotlight).toEqual([]);
});

test("[memory.conversation] nobody mourns themself, but their next character may", () => {
  const table = curseTable().do("ana", "ask-to-leave").do("gm", "write-out");
  expect(table.entries().at(-1)!.spotlight).toEqual(["bo"]);
  expect(table.do("bo", "remember").entries()[0]!.spotlight).toEqual([]);
  table.do("ana", "make-character");
  expect(table.do("bo", "remember").entries()[0]!.spotlight).toEqual(["ana"]);
});

test("[character.replace] the death is told, then come last words, and only then a new character", () => {
  const table = curseTable().removal().toDraw("A♣");
  table.rig(({ narrations }) => Object.assign(narrations[0]!, { seat: "ana" }));
  expect(table.waiting()).toBe("ana:narrate");
  expect(table.do("ana", "narrate").waiting()).toBe("ana:last-words");
  expect(table.do("ana", "last-words").waiting()).toBe("ana:character");
});

test("[character.replace] a new character isn't asked for while someone else has the death to tell", () => {
  const table = curseTable().removal().toDraw("A♣");
  expect(table.waiting()).toBe("gm:narrate ana:last-words");
  expect(table.lapse("ana").waiting()).toBe("gm:narrate");
  expect(table.do("gm", "narrate").waiting()).toBe("ana:character");
});

test("[character.replace] last words don't stop a player from making a character at once", () => {
  const table = curseTable();
  const character = table.id("ana");
  table.do("ana", "ask-to-leave").do("gm", "write-out");
  expect(table.refusal("bo", "last-words", { character })).toBe("stale");
  expect(table.do("ana", "make-character").turns("ana")).toEqual([]);
  expect(table.refusal("ana", "last-words", { character })).toBe("stale");
});

test("[memory.award] the GM's award goes to a player, in a conversation about the fallen", () => {
  const table = curseTable();
  const about = table.fallen("Pike");
  expect(table.tell(award("ana", 2, about)).memory("ana")).toBe(2);
  expect([table.said(), table.entries()[0]!.thread]).toEqual([
    ["Ana earns 2 Memory points for remembering."],
    "memory-1",
  ]);
  expect(table.refused(GM, award("ana", 1, table.id("bo"))).code).toBe("not-fallen");
  expect(table.refused(GM, award("gm", 1, about)).code).toBe("bad-award");
  expect(table.refused(GM, award("ana", 0.5, about)).code).toBe("bad-award");
});

test("[memory.object] an award can be withdrawn, never below 0", () => {
  const table = curseTable().withMemory("ana", 1);
  const about = table.fallen("Pike");
  expect(table.tell(award("ana", -3, about)).said()).toEqual([
    "An award of 3 Memory points to Ana is withdrawn. Some was spent, so it costs only 1.",
  ]);
  expect([table.tell(award("ana", -1, about)).said(), table.memory("ana")]).toEqual([
    ["An award of 1 Memory point to Ana is withdrawn. It was spent, so nothing goes back."],
    0,
  ]);
  expect(
    table
      .withMemory("ana", 1)
      .tell(award("ana", -1, about))
      .said(),
  ).toEqual(["Ana loses 1 Memory point as an award is withdrawn."]);
});

test("[memory.spend] a section of Wick costs 5", () => {
  const table = curseTable({ wick: 2 }).withMemory("ana", 9).do("ana", "buy-wick");
  expect([table.memory("ana"), table.player("ana").wick]).toEqual([4, 1]);
  expect(table.refusal("ana", "buy-wick")).toBe("not-enough-memory");
  expect(table.withMemory("ana", 5).do("ana", "buy-wick").player("ana").wick).toBe(2);
});

test("[memory.spend] no Wick is bought or earned once the candle is full or the choice is made", () => {
  const full = curseTable().withMemory("ana", 5).withWick("ana", 1);
  expect(full.refusal("ana", "buy-wick")).toBe("no-more-wick");
  expect(full.removal().toDraw("A♠").player("ana").wick).toBe(1);
  const chosen = curseTable()
    .withMemory("ana", 5)
    .removal("ana bo")
    .toDraw("A♠ A♥")
    .do("ana", "curse-darkness");
  expect(chosen.refusal("ana", "buy-wick")).toBe("no-more-wick");
  expect(chosen.accept("ana").accept("bo").player("ana").wick).toBe(0);
});

test("[choice.curse] cursing needs nothing and is always open, but only in person", () => {
  expect(emptyTable().join("gm").join("ana").do("ana", "curse-darkness").player("ana").choice).toBe(
    "curse",
  );
  const table = curseTable().challenge("ana", "focus", 9).play("ana");
  expect(table.refusal("ana", "curse-darkness", { by: "default" })).toBe("needs-consent");
  expect(table.do("ana", "curse-darkness").player("ana").choice).toBe("curse");
});

test("[choice.candle] lighting needs the whole Wick, and either choice is final", () => {
  const table = curseTable({ wick: 2 }).withWick("ana", 1).withWick("bo", 2);
  expect(table.refusal("ana", "light-candle")).toBe("not-enough-wick");
  expect(table.withWick("ana", 2).do("ana", "light-candle").refusal("ana", "curse-darkness")).toBe(
    "chosen",
  );
  expect(table.do("bo", "curse-darkness").refusal("bo", "light-candle")).toBe("chosen");
  expect(table.view().players.map(({ choice }) => choice)).toEqual(["candle", "curse"]);
});

test("[choice.ending] the goal is achieved only when everyone still playing has chosen", () => {
  const table = curseTable({ players: 3 }).do("ana", "curse-darkness").retire("cy");
  expect(table.options("gm", "end-story", "ending")).toEqual(["failed"]);
  expect(table.refusal("gm", "end-story", { ending: "achieved" })).toBe("choices-outstanding");
  expect(table.do("gm", "call-choices").waiting()).toBe("bo:choice");
  expect(table.refusal("gm", "call-choices")).toBe("all-asked");
  expect(table.do("bo", "curse-darkness").waiting()).toBe("gm:ending");
  expect(table.do("gm", "end-story").view()).toMatchObject({ phase: "over", ending: "achieved" });
});

test("[choice.ending] a story with no play, or no players, can only fail", () => {
  const unstarted = emptyTable().join("gm").join("ana").do("ana", "curse-darkness");
  expect(unstarted.refusal("gm", "end-story", { ending: "achieved" })).toBe("no-story");
  expect(
    curseTable({ players: 1 }).retire("ana").refusal("gm", "end-story", { ending: "achieved" }),
  ).toBe("no-story");
  expect(unstarted.do("gm", "end-story").view().ending).toBe("failed");
});

test("[choice.ending] the GM can end it as failed at any time, leaving nothing open", () => {
  const table = curseTable({ players: 3 })
    .withPile("cy", "2♦ black red")
    .removal("ana bo")
    .toDeck();
  table.challenge("cy", "focus", 2).play("cy").join("di").do("gm", "end-story");
  expect(table.state).toMatchObject({
    phase: "over",
    removal: null,
    challenges: [],
    narrations: [],
    requests: [],
  });
  expect(table.entries().filter(({ closes }) => closes)).toHaveLength(2);
  expect(table.entries()[0]!.thread).toBeUndefined();
  expect([table.turns(), table.offers("gm"), table.offers("ana")]).toEqual([[], [], []]);
  expect(table.refusal("ana", "curse-darkness")).toBe("over");
  expect(table.join("ed").state.requests).toEqual([]);
});
