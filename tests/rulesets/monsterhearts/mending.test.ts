import { expect, test } from "vitest";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import { ORIGINALS } from "@/lib/rulesets/monsterhearts/skins/originals";
import { mhTable } from "./table";

const { id: skin, skin: drowned } = ORIGINALS.find(({ id }) => id === "drowned")!;
const REMAKE = {
  character: "ana",
  skin,
  stat: "hot",
  moves: ["Undertow", "Lifeguard"],
  reason: "A slip",
};

test("[table.corrections] the MC mends the wrong moves, during set-up too", () => {
  const table = mhTable({ begin: false });
  const move = { ...REMAKE, skin: table.plain(), moves: ["Stare", "Icy"] };
  expect(table.attempt("ana", "correct-skin", move)).toBe("mc-only");
  expect(table.attempt("mc", "correct-skin", { ...move, moves: ["Icy"] })).toBe("wrong-moves");
  expect(table.send("mc", "correct-skin", move).sheet("ana")).toMatchObject({
    moves: [{ name: "Stare" }, { name: "Icy" }],
    stats: { hot: 1, dark: -1 },
  });
  expect(table.timeline("bo")).toContain("A slip\nana is The Plain, with Stare and Icy.");
});

test("[table.corrections] a remade Skin keeps what play brought, and pays back the advances that it undoes", () => {
  const table = mhTable().toSeasonsEnd().withStrings("ana", "bo", 2).withHarm("ana", 1);
  table.send("ana", "season-advance", { advance: "darkest-self", escape: "Dawn." });
  table.send("mc", "correct-skin", REMAKE);
  expect(table.sheet("ana")).toMatchObject({ skin, origin: skin, harm: 1, experience: 20 });
  expect(table.sheet("ana").bought).toEqual([drowned.advances.indexOf("gang")]);
  expect(table.strings("ana", "bo")).toBe(2);
  expect(rules.view(table.state, "ana").sheets[0]).toMatchObject({
    darkestSelf: drowned.darkestSelf,
    gang: table.id("crew"),
  });
});

test("[table.corrections] an NPC who is removed leaves no death, String, desk or open roll", () => {
  const table = mhTable().withStrings("ana", "dean", 1).withThreat();
  const { id: threat, ...rest } = table.state.secrets.threats[0]!;
  table.send("mc", "set-threat", { ...rest, threat, npcs: ["dean"] });
  table.send("mc", "fill-desk", { desk: 0, who: "dean" }).roll("ana", "turn-on", 9, "dean");
  const { state } = table.send("mc", "remove-npc", { npc: "dean" });
  expect(JSON.stringify(state)).not.toContain(`"${table.id("dean")}"`);
  expect(rules.cast(state)).toHaveLength(3);
  expect(table.attempt("mc", "remove-npc", { npc: "ana" })).toBe("no-such-character");
  expect(table.toSeasonsEnd().attempt("mc", "remove-npc", { npc: "crew" })).toBe(
    "no-such-character",
  );
});

test("[harm.death] at 4 harm the MC is asked about an NPC, who lives by default", () => {
  const dying = () => mhTable().withHarm("dean", 4);
  const table = dying();
  const { id } = table.turn("mc", "npc-death");
  const [lives, dies] = rules.choices(table.state, "mc").filter(({ turnId }) => turnId === id);
  expect(lives!.type).toBe("put-off");
  expect(table.send("mc", "kill-npc", dies!.example).state.dead).toHaveLength(1);
  const spared = dying().byDefault("mc", "npc-death");
  expect(spared.npc("dean").harm).toBe(4);
  for (const done of [table, spared, dying().withHarm("dean", 3)]) {
    expect(done.waiting("npc-death")).toEqual([]);
  }
});

test("[season.unlock] a season's end is a beat of the story, and asks the MC what comes next", () => {
  const table = mhTable().toSeasonsEnd().endSession();
  expect(table.waiting("season")).toEqual([]);
  table.endSession();
  const ended = table.log.find(({ type }) => type === "season-ended")!;
  expect(rules.describe(ended)).toMatchObject([{ weight: "beat", says: ["Season 1 is over."] }]);
  const { id } = table.turn("mc", "season");
  const answers = rules.choices(table.state, "mc").filter(({ turnId }) => turnId === id);
  expect(answers.map(({ action }) => action)).toEqual([["Play season 2"], ["End the story"]]);
  expect(table.byDefault("mc", "season").state.phase).toBe("play");
});

test("[string.once-per-scene] a String that is withheld is explained, as a result or as an option", () => {
  const told = (table: ReturnType<typeof mhTable>) =>
    table.timeline("cy").match(/ana has had a String from .* in this scene/g) ?? [];
  const table = mhTable().roll("ana", "turn-on", 10, "bo");
  expect(told(table)).toHaveLength(0);
  expect(told(table.roll("ana", "turn-on", 10, "cy"))).toHaveLength(1);
  expect(told(table.roll("ana", "turn-on", 8, "cy"))).toHaveLength(2);
  const outmatched = mhTable().withStrings("bo", "ana", 1).roll("ana", "shut-down", 12, "bo");
  expect(told(outmatched)).toHaveLength(0);
});

test("[mc.community] a change that changes nothing is not posted", () => {
  const table = mhTable().send("ana", "edit-town", { add: "The weir" });
  const before = table.log.length;
  expect(table.attempt("ana", "edit-town", { add: " ", picture: "" })).toBe("nothing-new");
  expect(table.attempt("ana", "edit-town", { add: "The weir" })).toBe("nothing-new");
  table.send("ana", "edit-town").send("mc", "fill-desk", { desk: 3, who: null });
  expect(table.log).toHaveLength(before);
});
