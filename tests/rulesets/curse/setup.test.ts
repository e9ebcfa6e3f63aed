import { expect, test } from "vitest";
import { curse } from "@/lib/rulesets/curse";
import { curseTable, emptyTable } from "./support/table";

const gathering = () => emptyTable().join("gm").join("ana").join("bo");
const ratings = (focus: number, stability: number, stamina: number, humanity: number) => ({
  ratings: { focus, stability, stamina, humanity },
});

test("[setup.questions] questions and characters are asked side by side", () => {
  expect(gathering().waiting()).toBe("gm:questions ana:character bo:character");
});

test("[setup.questions] play starts with five answers and one character, in either order", () => {
  const questionsFirst = gathering().do("gm", "settle-questions");
  expect(curse.phase(questionsFirst.state)).toBe("setup");
  expect(questionsFirst.refusal("gm", "settle-questions")).toBe("settled");
  expect(curse.phase(questionsFirst.do("bo", "make-character").state)).toBe("play");
  expect(questionsFirst.turns()).toMatchObject([
    { seat: "ana", kind: "character", blocking: false },
  ]);

  const characterFirst = gathering().do("ana", "make-character");
  for (const question of ["where", "happened", "keep", "break"]) {
    characterFirst.do("gm", "settle-question", { subject: `question:${question}` });
  }
  expect(curse.phase(characterFirst.state)).toBe("setup");
  expect(characterFirst.offer("gm", "settle-questions")?.fields.map(({ name }) => name)).toEqual([
    "goal",
  ]);
  expect(curse.phase(characterFirst.do("gm", "settle-questions").state)).toBe("play");
});

test("[setup.questions] players propose, and the GM takes a proposal or writes another", () => {
  const table = gathering().do("ana", "propose-answer", { text: "A dam" });
  const [old] = table.view().questions[0]!.proposals;
  table
    .do("bo", "propose-answer", { text: "A mine" })
    .do("ana", "propose-answer", { text: "A ferry" });
  const { proposals } = table.view().questions[0]!;
  expect(proposals.map(({ seat }) => seat)).toEqual(["bo", "ana"]);
  expect(table.writings).toEqual([
    { kind: "passage", key: proposals[1]!.passage, text: "A ferry" },
  ]);
  expect(table.refusal("gm", "settle-questions", { whereFrom: old!.passage })).toBe("no-answer");
  expect(table.refusal("gm", "settle-questions", { goal: undefined })).toBe("no-answer");
  expect(table.refusal("ana", "settle-questions")).toBe("gm-only");
  expect(curse.prologue(table.state)).toEqual([]);

  table.do("gm", "settle-questions", {
    whereFrom: proposals[1]!.passage,
    goal: "Reach the sea",
    goalFrom: undefined,
  });
  const prologue = curse.prologue(table.state);
  expect(prologue[0]).toEqual({ heading: "Where are we?", passage: proposals[1]!.passage });
  expect(table.writings.at(-1)).toEqual({
    kind: "passage",
    key: prologue[4]!.passage,
    text: "Reach the sea",
  });
  expect(new Set(prologue.map(({ passage }) => passage)).size).toBe(5);
  expect(table.do("ana", "make-character").view().questions[0]!.proposals).toEqual([]);
});

test("[setup.questions] set-up moves and play moves each keep to their own time", () => {
  const table = gathering().do("ana", "make-character");
  expect(table.refusal("ana", "meditate")).toBe("wrong-phase");
  expect(curseTable().refusal("ana", "propose-answer", { question: "goal", text: "Home" })).toBe(
    "wrong-phase",
  );
});

test("[setup.wick] a candle has 1 section unless the table asks for up to 20", () => {
  expect(curseTable().view().players[0]!.wick).toEqual({ filled: 0, of: 1 });
  expect(curseTable({ wick: 20 }).view().players[0]!.wick.of).toBe(20);
  expect([0, 21].map((wick) => curse.options.safeParse({ wick }).success)).toEqual([false, false]);
});

test.each([
  ["7♣", 7],
  ["J♥", 10],
  ["A♠", 10],
  ["red black 4♠", 4],
])("[setup.threshold] drawing %s makes the threshold %i", (cards, value) => {
  const table = gathering()
    .withGmNext(cards)
    .do("ana", "make-character")
    .do("gm", "settle-questions");
  expect(table.view("gm").secrets?.threshold?.value).toBe(value);
  expect(table.state.gmDeck.unseen).toHaveLength(53);
  expect([table.pool, table.memory("ana"), table.player("ana").wick]).toEqual([0, 0, 0]);
  expect(table.entries().filter(({ rule }) => rule === "setup.threshold")).toMatchObject([
    { audience: "gm" },
  ]);
});

test("[character.attributes] exactly 10 points, from 1 to 5 each", () => {
  const table = gathering();
  expect(table.refusal("ana", "make-character", ratings(3, 3, 3, 2))).toBe("wrong-total");
  expect(table.refusal("ana", "make-character", ratings(2, 2, 3, 2))).toBe("wrong-total");
  const { example } = table.offer("ana", "make-character")!;
  for (const bad of [ratings(6, 2, 1, 1), ratings(0, 4, 3, 3)]) {
    expect(curse.moves.safeParse({ ...example, ...bad }).success).toBe(false);
  }
  expect(table.do("ana", "make-character", ratings(5, 3, 1, 1)).character("ana")).toMatchObject(
    ratings(5, 3, 1, 1),
  );
});

test("[character.opener] an Opener has the Scope, and 1 less Humanity", () => {
  const table = gathering();
  expect(table.refusal("ana", "make-character", { opener: true, ...ratings(3, 3, 3, 1) })).toBe(
    "opener-humanity",
  );
  table.do("ana", "make-character", {
    opener: true,
    scopes: ["Nun", "opener"],
    ...ratings(3, 3, 2, 2),
  });
  expect(table.character("ana")).toMatchObject({
    scopes: ["Opener", "Nun"],
    ...ratings(3, 3, 2, 1),
  });
  expect(table.offer("ana", "rebuild-character")?.example).toMatchObject(ratings(3, 3, 2, 2));
});

test("[character.opener] nobody else can have that Scope, at creation or in play", () => {
  expect(gathering().refusal("ana", "make-character", { scopes: ["Opener"] })).toBe(
    "not-an-opener",
  );
  expect(curseTable().refusal("ana", "define-scope", { scope: "OPENER" })).toBe("not-an-opener");
});

test("[character.scopes] from 1 to 5, all different", () => {
  const table = gathering();
  expect(table.refusal("ana", "make-character", { scopes: [] })).toBe("scope-count");
  expect(table.refusal("ana", "make-character", { opener: true, scopes: [..."abcde"] })).toBe(
    "scope-count",
  );
  expect(table.refusal("ana", "make-character", { scopes: ["Cook", "cook"] })).toBe("same-scope");
  const full = curseTable()
    .withScopes("ana", "Scavenger", "Driver", "Cook", "Hunter")
    .do("ana", "define-scope");
  expect(full.offer("ana", "define-scope")).toBeUndefined();
  expect(full.refusal("ana", "define-scope", { scope: "Sixth" })).toBe("scope-count");
});

test("[character.scopes] a character can be rebuilt until play starts, and not after", () => {
  const table = gathering().do("ana", "make-character");
  expect(table.refusal("ana", "rebuild-character", ratings(5, 5, 5, 5))).toBe("wrong-total");
  expect(
    table.do("ana", "rebuild-character", { scopes: ["Poet"] }).character("ana").scopes,
  ).toEqual(["Poet"]);
  table.do("gm", "settle-questions");
  expect(
    table.refusal("ana", "rebuild-character", { scopes: ["Spy"], ...ratings(3, 2, 2, 3) }),
  ).toBe("wrong-phase");
});

test("[character.history] a name and a history are writings, never events", () => {
  const table = gathering().do("ana", "make-character", {
    name: "Isolde",
    history: "Lost a twin.",
  });
  const character = table.id("ana");
  expect(table.writings).toEqual([
    { kind: "character", character, name: "Isolde", history: "Lost a twin." },
  ]);
  expect(JSON.stringify([table.events, table.state])).not.toMatch(/Isolde|twin/);
  table.do("ana", "edit-character", { name: "Izzy" });
  expect(table.writings).toEqual([{ kind: "character", character, name: "Izzy", history: "" }]);
  for (const seat of ["bo", "gm"])
    expect(table.refusal(seat, "edit-character", { character, name: "X" })).toBe("not-yours");
});

test("[character.deal] each pile has as many cards as its rating, with the top one up", () => {
  const table = gathering().do("ana", "make-character", ratings(1, 2, 3, 4));
  expect(table.view().players[0]!.character!.piles[0]).toMatchObject({ size: 0, exhausted: false });
  const { piles } = table.do("gm", "settle-questions").view().players[0]!.character!;
  expect(piles.map(({ size, active }) => `${size} ${active?.code}`)).toEqual([
    "1 2♦",
    "2 2♣",
    "3 2♠",
    "4 2♥",
  ]);
});

test("[character.deal] nothing turns up until keeping and banking are settled", () => {
  const table = curseTable().withBank("ana", "J♠ J♥ J♦").challenge("ana", "focus", 2).play("ana");
  expect(table.character("ana").piles.focus.active).toBeNull();
  expect(table.bankCards("ana").character("ana").piles.focus.active).toBeNull();
  expect(table.do("ana", "discard-cards").character("ana").piles.focus.active).toBe("3♦");
});

test("[character.replace] the new character has fresh cards; the player keeps their points", () => {
  const table = curseTable({ wick: 3 })
    .withMemory("ana", 2)
    .withWick("ana", 1)
    .do("ana", "curse-darkness");
  table.removal().toDraw("A♣");
  expect(table.discards("focus")).toBe("2♦ J♦");
  expect(table.refusal("ana", "meditate")).toBe("no-character");
  expect(table.refusal("ana", "make-character", { lives: 0 })).toBe("already-made");
  table.do("ana", "make-character", { name: "Ode" });
  expect(table.player("ana")).toMatchObject({
    memory: 2,
    wick: 1,
    choice: "curse",
    character: { bank: [] },
  });
  expect(table.pile("ana", "focus")).toBe("8♦ 9♦ 10♦");
  expect(table.turns("gm").map(({ task }) => table.text(task))).toContain(
    "bring Ode into the scene",
  );
  expect(
    table.refusal("ana", "make-character", {
      name: "Two",
      lives: 2,
      scopes: ["a"],
      ...ratings(3, 2, 2, 3),
    }),
  ).toBe("already-made");
});

test("[character.replace] a player can take over a living NPC, but not a dead one", () => {
  const table = curseTable().join("cy");
  const [dead, npc] = [table.fallen("Old Pike"), table.npc("Sister Lark")];
  expect(table.refusal("cy", "take-over-npc", { npc: dead })).toBe("no-such-npc");
  expect(table.refusal("cy", "take-over-npc", { npc: table.id("ana") })).toBe("no-such-npc");
  table.do("cy", "take-over-npc", { npc });
  expect(curse.cast(table.state).at(-1)).toEqual({ id: npc, seat: "cy", fate: "present" });
  expect(table.said()[0]).toMatch(/^Cy takes over Sister Lark/);
  expect(table.view().npcs).toEqual([]);
});

test("[character.replace] the GM writes a character out only with consent, and no points move", () => {
  const table = curseTable().withPool(4).withExhausted("ana", "stamina");
  const character = table.id("ana");
  expect(table.refusal("gm", "write-out", { character })).toBe("needs-consent");
  expect(table.refusal("ana", "ask-to-leave", { by: "default" })).toBe("needs-consent");
  expect(table.refusal("bo", "ask-to-leave", { character })).toBe("stale");
  table.do("ana", "ask-to-leave").challenge("ana", "focus", 5);
  expect(table.refusal("ana", "ask-to-leave", { character })).toBe("stale");
  expect(table.refusal("gm", "write-out", { character })).toBe("in-a-challenge");
  table.do("gm", "cancel-challenge").do("gm", "write-out");
  expect([table.fateOf("Mara"), table.pool, table.waiting()]).toEqual([
    "fallen",
    4,
    "ana:last-words",
  ]);
  expect(table.refusal("gm", "write-out", { character })).toBe("not-in-play");
});

test("[character.replace] consent can be taken back, by its player or the GM", () => {
  const table = curseTable().do("ana", "ask-to-leave");
  const { consent } = table.character("ana");
  expect(table.refusal("bo", "keep-character", { consent })).toBe("stale");
  expect(table.do("ana", "keep-character").offer("gm", "write-out")).toBeUndefined();
  expect(table.do("ana", "ask-to-leave").refusal("gm", "keep-character", { consent })).toBe(
    "stale",
  );
});

test("[character.replace] a late joiner starts with nothing and joins no open Challenge", () => {
  const table = curseTable().removal("ana bo").join("cy").do("cy", "make-character");
  expect(table.player("cy")).toMatchObject({ memory: 0, wick: 0 });
  expect(table.involved()).toEqual(["ana", "bo"]);
  expect(table.offer("cy", "set-orders")).toBeUndefined();
});

test("[character.history] having a character of one's own gives no say over another's", () => {
  const table = curseTable().removal("ana bo").toDraw("A♣ A♦");
  const jory = table.id("bo");
  expect(table.refusal("ana", "edit-character", { character: jory })).toBe("not-yours");
  expect(table.lapse("ana").lapse("bo").refusal("ana", "tell-fate", { character: jory })).toBe(
    "not-missing",
  );
});
