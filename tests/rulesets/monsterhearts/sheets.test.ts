import { expect, test } from "vitest";
import { versionOf } from "@/lib/engine/version";
import { monsterhearts } from "@/lib/rulesets/monsterhearts";
import { ORIGINALS } from "@/lib/rulesets/monsterhearts/skins/originals";
import { skin } from "@/lib/rulesets/monsterhearts/skins/schema";
import { mhTable, PLAIN } from "./table";

const hold = (by: string, on: string) => ({ hold: { by, on } });
const late = () => mhTable().send("di", "table/seat-added", { seat: "di", role: "player" });

test("[skin.sheet] everyone sees a sheet's stats, moves, Sex Move, Darkest Self and marks", () => {
  const { sheets } = monsterhearts.view(
    mhTable().withHarm("ana", 2).withCondition("ana", "shy").state,
    null,
  );
  expect(sheets[0]).toMatchObject({
    skinName: "The Plain",
    stats: { dark: 0 },
    moves: PLAIN.moves.slice(0, 2),
    sexMove: PLAIN.sexMove,
    darkestSelf: PLAIN.darkestSelf,
    harm: 2,
    conditions: ["shy"],
  });
});

test("[skin.start] a character adds 1 to a stat below 3, and picks the Skin's number of moves", () => {
  const moves = PLAIN.moves.map((move) => ({ ...move, given: move.name === "Icy" }));
  const table = late().send("di", "add-skin", {
    skin: { ...PLAIN, name: "Hot", moves, stats: { ...PLAIN.stats, hot: 3 } },
  });
  const sheet = {
    skin: table.state.skins[1]!.id,
    name: "di",
    stat: "cold",
    moves: ["Stare", "Brace"],
  };
  expect(table.attempt("di", "make-character", { ...sheet, stat: "hot" })).toBe("stat-too-high");
  expect(table.attempt("di", "make-character", { ...sheet, moves: ["Stare"] })).toBe("wrong-moves");
  expect(table.send("di", "make-character", sheet).sheet("di")).toMatchObject({
    stats: { hot: 3, cold: 1 },
    moves: [{ name: "Icy" }, {}, {}],
  });
});

test("[skin.start] a backstory deals its Strings once, and blocks nothing", () => {
  const table = mhTable();
  expect([table.waiting(), table.waiting("backstory").length]).toEqual([[], 3]);
  table.send("ana", "settle-backstory", { first: "bo" });
  expect([table.strings("ana", "bo"), table.strings("bo", "ana")]).toEqual([2, 1]);
  expect(table.attempt("ana", "settle-backstory", { first: "cy" })).toBe("stale");
});

test("[skin.editor] Vigil ships five or more valid Skins, and a game logs the one that it uses", () => {
  expect(ORIGINALS.length).toBeGreaterThanOrEqual(5);
  for (const it of ORIGINALS) expect(skin.parse(it.skin)).toEqual(it.skin);
  const table = late();
  const { type, ...example } = monsterhearts.choices(table.state, "di")[0]!.example;
  expect(table.send("di", type, example).log).toContainEqual(
    expect.objectContaining({ shelved: ORIGINALS[0] }),
  );
});

test("[skin.editor] a Skin in use can be mended, but not by another player, and not lose a move", () => {
  const table = mhTable();
  expect(table.attempt("ana", "add-skin", { skin: { ...PLAIN, picks: 1 } })).toBe("name-taken");
  expect(table.attempt("mc", "add-skin", { skin: { ...PLAIN, moves: PLAIN.moves.slice(1) } })).toBe(
    "move-in-use",
  );
  expect(table.attempt("mc", "remove-skin", { skin: table.plain() })).toBe("skin-stays");
  expect(table.send("mc", "add-skin", { skin: { ...PLAIN, picks: 1 } }).state.skins).toMatchObject([
    { skin: { picks: 1 } },
  ]);
});

test("[skin.editor] a Skin that has changed since the sender saw it isn't replaced", () => {
  const table = mhTable();
  const seen = () => versionOf(table.state.skins[0]!.skin);
  const was = seen();
  table.send("mc", "add-skin", { skin: { ...PLAIN, pitch: "Newer." }, was });
  const skin = { ...PLAIN, pitch: "Mine." };
  expect(table.attempt("mc", "add-skin", { skin, was })).toBe("skin-changed");
  expect(table.attempt("mc", "add-skin", { skin, was: versionOf(null) })).toBe("skin-changed");
  expect(table.send("mc", "add-skin", { skin, was: seen() }).state.skins).toMatchObject([
    { skin: { pitch: "Mine." } },
  ]);
});

test("[skin.custom-move] a roll, a trigger and an ability are resolved like any other move", () => {
  const table = mhTable().toSeasonsEnd();
  const own = (name: string) => `${table.plain()}/${name}`;
  expect(table.roll("bo", own("Stare"), 10, "cy").sheet("cy").conditions).toEqual(["cowed"]);
  expect(table.send("bo", "roll", { move: own("Brace") }).sheet("bo").forwards).toHaveLength(1);
  expect(table.tryRoll("bo", own("Brace"))).toBe("no-move");
  expect(table.roll("ana", "run-away", 10).total()).toBe(10);
  expect(table.withHarm("ana", 1).roll("ana", "run-away", 10).total()).toBe(12);
  expect(table.correct("ana", "cold", { rating: 3 }).roll("ana", "gaze", 7).total()).toBe(10);
});

test("[string.ledger] Strings are counted one way, and can't be overspent", () => {
  const table = mhTable().withStrings("ana", "bo", 1);
  expect(table.attempt("bo", "spend-string", { ...hold("bo", "ana"), use: "falter" })).toBe(
    "no-string",
  );
  table.roll("ana", "turn-on", 9, "bo");
  expect(
    table.attempt("ana", "sway-roll", { turn: table.turn("ana", "strings").id, strings: 2 }),
  ).toBe("too-few-strings");
});

test("[string.on-pc] buys a Condition, a Hold Steady, or an offer that costs it even if refused", () => {
  const table = mhTable().withStrings("ana", "bo", 4);
  const spend = (more: object) =>
    table.send("ana", "spend-string", { ...hold("ana", "bo"), ...more });
  spend({ use: "condition", condition: "shy" });
  spend({ use: "offer", favour: "lie" }).byDefault("bo", "offer");
  expect(table.sheet("bo")).toMatchObject({ conditions: ["shy"], experience: 0 });
  spend({ use: "offer", favour: "lie" }).answer("bo", "offer", "answer-offer", { accept: true });
  expect(spend({ use: "falter", before: "gaze" }).tryRoll("bo", "gaze")).toBe("must-steady");
  expect([table.strings("ana", "bo"), table.sheet("bo").experience]).toEqual([0, 1]);
});

test("[string.on-pc] makes someone falter in their own scene, wherever it was pulled", () => {
  const table = mhTable().withStrings("ana", "bo", 1);
  table.send("mc", "table/scene-opened", { scene: "side", cast: ["bo"] });
  table.send("ana", "spend-string", { ...hold("ana", "bo"), use: "falter", before: "gaze" });
  expect(table.tryRoll("bo", "gaze")).toBe("must-steady");
});

test("[string.on-npc] is worth 3 on Manipulate and 1 otherwise, and buys no offer", () => {
  const table = mhTable().withStrings("ana", "dean", 3);
  expect(
    table.attempt("ana", "spend-string", { ...hold("ana", "dean"), use: "offer", favour: "x" }),
  ).toBe("wrong-use");
  expect(table.roll("ana", "manipulate", 7, "dean").spend("ana", 1).total()).toBe(10);
  expect(table.roll("ana", "turn-on", 9, "dean").spend("ana", 1).total()).toBe(10);
});

test("[string.by-npc] never sways a roll, but buys harm or a hard move", () => {
  const table = mhTable().withStrings("dean", "ana", 2).roll("ana", "turn-on", 10, "dean");
  expect(table.waiting()).toEqual([]);
  table.send("mc", "npc-acts", {
    npc: "dean",
    target: "ana",
    edges: [],
    harm: 1,
    harmString: true,
  });
  table.send("mc", "spend-string", { ...hold("dean", "ana"), use: "hard-move" });
  expect([table.sheet("ana").harm, table.strings("dean", "ana"), table.waiting()]).toEqual([
    2,
    0,
    ["mc hard-move"],
  ]);
});

test("[string.once-per-scene] one move earns one String in a scene, on anyone", () => {
  const table = mhTable().roll("ana", "turn-on", 10, "bo").roll("ana", "turn-on", 10, "cy");
  expect(table.strings("ana", "cy")).toBe(0);
  expect(table.nextScene().roll("ana", "turn-on", 10, "cy").strings("ana", "cy")).toBe(1);
});

test("[condition.clear] its bearer says what they did, and the MC can put it back", () => {
  const table = mhTable()
    .withCondition("ana", "shy")
    .send("ana", "shed-condition", { condition: "shy", how: "sings" });
  expect(table.sheet("ana").conditions).toEqual([]);
  expect(table.timeline("bo")).toContain("ana is rid of “shy”: sings");
  expect(table.withCondition("ana", "shy").sheet("ana").conditions).toEqual(["shy"]);
});

test("[harm.amount] an attack deals what the MC said, and Strings are added as it lands", () => {
  const table = mhTable()
    .withStrings("ana", "bo", 1)
    .send("mc", "ask-roll", { character: "ana", move: "lash-out", harm: 2 });
  table
    .roll("ana", "lash-out", 10, "bo")
    .pick("ana", "Hold Steady")
    .answer("ana", "harm", "deal-harm", { strings: 1 });
  expect([table.sheet("bo").harm, table.strings("ana", "bo")]).toEqual([3, 0]);
});

test("[harm.death] is escaped by the Darkest Self, and the second time only by losing every String", () => {
  const table = mhTable()
    .withStrings("ana", "bo", 2)
    .withStrings("bo", "ana", 1)
    .withHarm("ana", 4)
    .byDefault("ana", "death");
  expect(table.sheet("ana")).toMatchObject({ harm: 0, isDarkest: true, conditions: ["drained"] });
  table.withHarm("ana", 4);
  expect(
    table.attempt("ana", "face-death", { turn: table.turn("ana", "death").id, way: "darkest" }),
  ).toBe("is-darkest");
  table.byDefault("ana", "death");
  expect([table.strings("ana", "bo"), table.strings("bo", "ana"), table.sheet("ana").harm]).toEqual(
    [0, 1, 0],
  );
});

test("[harm.death] the dead one's player starts again, and an NPC dies only when the MC says", () => {
  const table = mhTable()
    .withHarm("dean", 4)
    .withHarm("ana", 4)
    .answer("ana", "death", "face-death", { way: "die" });
  expect([table.sheet("ana"), table.waiting("character"), table.npc("dean").harm]).toEqual([
    undefined,
    ["ana character"],
    4,
  ]);
  expect(table.send("mc", "kill-npc", { npc: "dean" }).state.dead).toHaveLength(2);
});

test("[harm.heal] rest heals 1, or 2 with care, once a session, and time heals nothing", () => {
  const table = mhTable().withHarm("ana", 3).send("ana", "rest");
  expect(table.attempt("ana", "rest")).toBe("no-rest");
  expect(table.nextScene().endSession().sheet("ana").harm).toBe(2);
  expect(table.send("ana", "rest", { tendedBy: "bo" }).sheet("ana").harm).toBe(0);
});

test("[darkest.script] is shown to the table; the player says when it ends, and the MC can reverse that", () => {
  const table = mhTable().send("mc", "hard-move", { character: "ana", move: "darkest" });
  expect(table.timeline("bo")).toContain("“Break things.” The way out: Someone laughs.");
  expect(table.send("ana", "leave-darkest").sheet("ana").isDarkest).toBe(false);
  expect(table.correct("ana", "darkest", {}).sheet("ana").isDarkest).toBe(true);
});

test("[sex-move.trigger] both Sex Moves apply, only once the other player agrees in person", () => {
  const table = mhTable().send("ana", "trigger-sex-move", { partner: "bo" });
  const yes = { turn: table.turn("bo", "intimacy").id, agree: true };
  expect(table.attempt("bo", "answer-intimacy", yes, "default")).toBe("in-person");
  expect(table.attempt("bo", "answer-intimacy", yes, "order")).toBe("in-person");
  for (const seat of ["mc", "ana"])
    expect(table.attempt(seat, "answer-intimacy", yes)).toBeDefined();
  expect(table.state.strings).toEqual([]);
  table.send("bo", "answer-intimacy", yes);
  expect([table.strings("ana", "bo"), table.strings("bo", "ana")]).toEqual([1, 1]);
});

test("[sex-move.trigger] the default is no, and nobody else hears of it", () => {
  const table = mhTable();
  const before = table.timeline("mc");
  table.send("ana", "trigger-sex-move", { partner: "bo" }).byDefault("bo", "intimacy");
  expect([table.state.strings, table.timeline("mc")]).toEqual([[], before]);
});

test("[gang.help] once Manipulated, a gang adds 1 to the roll and to the harm, for the scene", () => {
  const table = mhTable().toSeasonsEnd();
  expect(table.tryRoll("ana", "lash-out", "bo", { gang: true })).toBe("no-gang");
  table
    .roll("ana", "manipulate", 10, "crew")
    .roll("ana", "lash-out", 9, "bo", { gang: true })
    .pick("ana", "Hold Steady");
  expect([table.total(), table.sheet("bo").harm]).toEqual([10, 2]);
  expect(table.nextScene().tryRoll("ana", "lash-out", "bo", { gang: true })).toBe("no-gang");
});
