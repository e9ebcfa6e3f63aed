import { expect, test } from "vitest";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import { mhTable } from "./table";

const GROW_UP = { advance: "grow-up", moves: ["intervene", "call-out"] };
/** Ana has Intervene. */
const grown = () => mhTable().toSeasonsEnd().send("ana", "season-advance", GROW_UP);
const attacked = () => grown().roll("bo", "lash-out", 8, "cy");
const swungAt = (table = grown(), target = "cy") =>
  table.send("mc", "npc-acts", { npc: "dean", target, edges: [], harm: 2 });

test("[grown.intervene] a hit waits for a bystander who has the move, with a form aimed at the attacker", () => {
  const table = attacked();
  expect([table.waiting(), table.sheet("cy").harm]).toEqual([["ana intervene"], 0]);
  const { id } = table.turn("ana", "intervene");
  const answers = rules.choices(table.state, "ana").filter(({ turnId }) => turnId === id);
  expect(answers.map(({ example }) => example)).toMatchObject([
    { type: "roll", move: "intervene", target: table.id("bo") },
    { type: "stand-by" },
  ]);
  expect(table.byDefault("ana", "intervene").pick("bo", "seen").sheet("cy").harm).toBe(1);
});

test("[grown.intervene] the −2 can turn the hit into a miss", () => {
  const table = attacked().roll("ana", "intervene", 10, "bo");
  expect(table.waiting()).toEqual(["ana pick"]);
  expect(table.options("ana").map(({ value }) => value)).toEqual([0, 1, 2]);
  table.pick("ana", "−2");
  expect([table.total(), table.waiting(), table.sheet("cy").harm]).toEqual([6, ["mc miss"], 0]);
});

test("[grown.intervene] a missed or voided Intervene lets the attack go on, with no second chance", () => {
  const missed = attacked().roll("ana", "intervene", 2, "bo").byDefault("mc", "miss");
  expect(missed.waiting()).toEqual(["bo pick"]);
  const voided = attacked().roll("ana", "intervene", 10, "bo");
  voided.send("mc", "void-roll", { roll: voided.state.rolls[1]!.id });
  expect(voided.waiting()).toEqual(["bo pick"]);
});

test("[grown.intervene] nobody is waited for on a miss, for their own fight, when quiet, or from elsewhere", () => {
  expect(grown().roll("bo", "lash-out", 6, "cy").waiting()).toEqual(["mc miss"]);
  expect(grown().roll("bo", "lash-out", 8, "ana").waiting()).toEqual(["bo pick"]);
  expect(grown().roll("bo", "turn-on", 8, "cy").waiting()).toEqual(["cy pick"]);
  const quiet = grown().send("mc", "table/seat-quiet", { seat: "ana", quiet: true });
  const apart = grown().send("mc", "table/scene-opened", { scene: "side", cast: ["bo", "cy"] });
  for (const table of [quiet, apart]) {
    expect(table.roll("bo", "lash-out", 8, "cy").waiting()).toEqual(["bo pick"]);
  }
});

test("[grown.intervene] an NPC's harm waits too, for each bystander in turn", () => {
  const both = grown().withExperience("bo", 5).send("bo", "season-advance", GROW_UP);
  const table = swungAt(both);
  expect(table.waiting()).toEqual(["ana step-in"]);
  table.byDefault("ana", "step-in");
  expect([table.waiting(), table.sheet("cy").harm]).toEqual([["bo step-in"], 0]);
  table.byDefault("bo", "step-in");
  expect([table.waiting(), table.sheet("cy").harm]).toEqual([[], 2]);
});

test.each([
  { dice: 10, by: "ana", option: "fails outright", harm: [0, 0], waiting: [] },
  { dice: 7, by: "mc", option: "fails outright", harm: [0, 0], waiting: [] },
  { dice: 10, by: "ana", option: "thrown off", harm: [0, 2], waiting: ["mc twist"] },
  { dice: 10, by: "ana", option: "hurts", harm: [0, 2], waiting: [] },
  { dice: 7, by: "mc", option: "instead", harm: [2, 0], waiting: [] },
])("[grown.intervene] against an NPC, $dice and “$option”", ({ dice, by, option, ...after }) => {
  const table = swungAt().roll("ana", "intervene", dice, "dean");
  expect(table.waiting()).toEqual([`${by} pick`]);
  table.pick(by, option);
  const harm = [table.sheet("ana").harm, table.sheet("cy").harm];
  expect({ harm, waiting: table.waiting() }).toEqual(after);
});

test("[grown.intervene] violence goes on if its bystander leaves, and lapses if either party does", () => {
  const retire = (seat: string) => ["mc", "table/seat-retired", { seat }] as const;
  expect(
    attacked()
      .send(...retire("ana"))
      .waiting(),
  ).toEqual(["bo pick"]);
  expect(
    swungAt()
      .send(...retire("ana"))
      .sheet("cy").harm,
  ).toBe(2);
  expect(
    swungAt()
      .send(...retire("cy"))
      .waiting(),
  ).toEqual([]);
  const table = swungAt().send("mc", "kill-npc", { npc: "dean" });
  expect([table.waiting(), table.sheet("cy").harm]).toEqual([[], 0]);
});

test.each(["kill-npc", "remove-npc"])(
  "[grown.intervene] after %s in the middle of an Intervene, the NPC's blow does not land",
  (type) => {
    const table = swungAt().roll("ana", "intervene", 10, "dean").send("mc", type, { npc: "dean" });
    expect([table.waiting(), table.sheet("cy").harm]).toEqual([[], 0]);
  },
);

test("[grown.intervene] an NPC's harm waits for the next bystander when an Intervene misses", () => {
  const both = grown().withExperience("bo", 5).send("bo", "season-advance", GROW_UP);
  const table = swungAt(both).roll("ana", "intervene", 2, "dean").byDefault("mc", "miss");
  expect([table.waiting(), table.sheet("cy").harm]).toEqual([["bo step-in"], 0]);
  expect(table.byDefault("bo", "step-in").sheet("cy").harm).toBe(2);
});

test("[grown.intervene] the next bystander is one from the blow's scene, wherever the MC is", () => {
  const both = grown().withExperience("bo", 5).send("bo", "season-advance", GROW_UP);
  const table = swungAt(both).send("mc", "table/scene-opened", { scene: "side", cast: ["mc"] });
  expect(table.send("mc", "table/seat-retired", { seat: "ana" }).waiting()).toEqual(["bo step-in"]);
});
