import { expect, test } from "vitest";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import { mhTable } from "./table";

const viewOf = (table: ReturnType<typeof mhTable>, seat: string | null) =>
  rules.view(table.state, seat);

test.each([
  ["shut-down", "bo", 6, [6, 7, 8, 9]],
  ["manipulate", "dean", 4, [4, 7, 9, 9]],
])(
  "[roll.after] each number of Strings on %s shows the sum that it brings",
  (move, on, dice, totals) => {
    const start = () =>
      mhTable().withStrings("ana", on, 3).withStrings("bo", "ana", 9).roll("ana", move, dice, on);
    const { spends } = viewOf(start(), "ana").rolls[0]!;
    expect(spends.map(({ total }) => total)).toEqual(totals);
    for (const count of [1, 2, 3]) {
      expect(viewOf(start().spend("ana", count), "cy").rolls[0]?.dice).toMatchObject(
        spends[count]!,
      );
    }
    expect(viewOf(start(), "bo").rolls[0]?.spends).toEqual([]);
    expect(viewOf(start(), null).rolls[0]?.spends).toEqual([]);
  },
);

test("[roll.narrate] a roll that closes at once still shows its dice to whoever narrates it", () => {
  const table = mhTable().roll("ana", "turn-on", 11, "bo");
  expect(viewOf(table, "ana").rolls).toEqual([]);
  expect(viewOf(table, "ana").toNarrate[table.turn("ana", "narrate").id]).toMatchObject({
    targets: [table.id("bo")],
    dice: { total: 11, band: "strong" },
  });
  expect(viewOf(table, "bo").toNarrate).toEqual({});
});

test("[mc.menace] a Threat's move doesn't show what a hit would have brought", () => {
  const table = mhTable().withThreat();
  table.send("mc", "ask-roll", { character: "ana", move: table.threatMove() });
  table.roll("ana", "threat-move/After hours", 3);
  expect(Object.keys(viewOf(table, "ana").rolls[0]!.results)).toEqual(["miss"]);
});
