import { expect, test } from "vitest";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import { mhTable } from "./table";

/** A table with every optional move on offer, and a second scene that is newer than `older`. */
function twoScenes(cast?: string[]) {
  const table = mhTable().withHarm("ana", 1).withCondition("ana", "shaken");
  table.withStrings("ana", "bo", 2).withStrings("dean", "ana", 1).correct("ana", "darkest", {});
  table.withExperience("ana", 5);
  table.send("ana", "advance", { advance: 5, gang: "crew", demands: "beer", trigger: "cox" });
  const older = table.state.scenes[0]!.id;
  table.send("mc", "table/scene-opened", { scene: "newer", cast });
  return { table, older };
}

test.each([
  ["ana", ["roll", "spend-string", "shed-condition", "rest", "leave-darkest"]],
  [
    "mc",
    ["ask-roll", "hard-move", "npc-acts", "spend-string", "kill-npc", "stir-gang", "end-story"],
  ],
])("[scene.bounds] each of %s's moves with a post goes in the scene chosen", (seat, types) => {
  const { table, older } = twoScenes();
  const offers = rules.choices(table.state, seat).filter((it) => it.narration && !it.turnId);
  expect(offers.map(({ type }) => type)).toEqual(types);
  for (const { type, scenes } of offers) {
    const example = typeof scenes === "object" && scenes[older]?.example;
    const move = rules.moves.parse(example);
    const decision = rules.decide(table.state, { seat, by: "self" }, move, { below: () => 0 });
    const [first] = decision.ok ? decision.events.flatMap(rules.describe) : [];
    expect([type, first?.scene]).toEqual([type, older]);
  }
});

test("[scene.bounds] a move for a scene that has closed is refused", () => {
  const { table, older } = twoScenes();
  table.send("mc", "table/scene-closed", { scene: older });
  expect(table.attempt("ana", "rest", { scene: older })).toBe("scene-closed");
});

test("[scene.bounds] a turn is answered in the scene where it arose", () => {
  const { table, older } = twoScenes();
  table.send("mc", "ask-roll", { character: "bo", move: "gaze", scene: older });
  expect(table.turn("bo", "roll").scene).toBe(older);
  expect(table.roll("bo", "gaze", 7).state.rolls[0]?.scene).toBe(older);

  table.send("mc", "hard-move", { character: "cy", move: "harm", harm: 4, scene: older });
  expect(table.turn("cy", "death").scene).toBe(older);
  table.answer("cy", "death", "face-death", { way: "darkest" });
  expect(table.log.findLast(({ type }) => type === "death-escaped")?.scene).toBe(older);
});

test("[string.on-pc] someone who is made to falter does so in a scene that they are in", () => {
  const { table, older } = twoScenes(["ana"]);
  const hold = { by: "ana", on: "bo" };
  table.send("ana", "spend-string", { hold, use: "falter", scene: "newer" });
  expect(table.log.findLast(({ type }) => type === "strings-changed")?.scene).toBe("newer");
  expect(table.sheet("bo").burdens).toMatchObject([{ kind: "steady", scene: older }]);
});
