import { expect, test } from "vitest";
import type { RuleExample } from "@/lib/engine/ruleset";
import { curse } from "@/lib/rulesets/curse";
import { CONDITION_NAME, CONDITIONS } from "@/lib/rulesets/curse/core/removal-state";
import { characterChallenge, removalChallenge } from "@/lib/rulesets/curse/examples";
import { curseTable } from "./support/table";

/** What the rules page pictures, by each row's label. */
function pictured({ steps }: RuleExample) {
  const rows = steps.flatMap(({ rows = [] }) => rows);
  const cells = (label: string) =>
    rows
      .find((row) => row.label === label)!
      .cells.map((cell) => (typeof cell === "string" ? cell : cell.code));
  return {
    cells,
    row: (label: string) => cells(label).join(" "),
    lit: (label: string) =>
      rows.find((row) => row.label === label)!.lit!.map((at) => cells(label)[at]!),
    text: steps.map(({ text }) => text).join(" "),
    result: steps.find(({ result }) => result)!.result!,
  };
}

test("each kind of Challenge has its example in the reference", () => {
  const examples = curse.reference.chapters.flatMap(({ example }) => example ?? []);
  expect(examples).toEqual([characterChallenge, removalChallenge]);
});

test("[challenge.scope-card] the pictured Character Challenge goes as the engine has it", () => {
  const { row, text, result } = pictured(characterChallenge);
  const difficulty = Number(/Stamina at difficulty (\d+)/.exec(text)![1]);
  const table = curseTable().withPile("ana", row("Plays")).withPile("ana", row("Adds"));

  table.challenge("ana", "stamina", difficulty).play("ana");
  expect(text).toContain(`It is ${table.view().challenges[0]!.shortfall!.by} short.`);
  table.addCard("ana", "humanity", { reason: "She calls the stroke" });
  expect(table.view().challenges[0]!.verdict).toMatchObject(result);
  expect(table.bankCards("ana").bank("ana")).toBe(row("Bank"));
});

test("[removal.outcomes] the pictured Removal Challenge goes as the engine has it", () => {
  const { cells, row, lit, result } = pictured(removalChallenge);
  const [faceUp, ...banked] = cells("Noor");
  const added = lit("Deck");
  const table = curseTable().withThreshold("9♠").withBank("ana", banked.join(" "));
  table.withPile("ana", faceUp!).withPile("ana", added.join(" "));

  table
    .removal()
    .declare("ana", row("Noor"), { stance: "candle", scopes: ["Medic"] })
    .seal(row("GM"));
  const winners = cells("Winner");
  expect(winners.toSorted()).toEqual([...lit("Noor"), ...lit("GM")].toSorted());
  expect(table.picks()).toBe(
    winners.map((card) => (lit("GM").includes(card) ? "gm" : "ana") + card.at(-1)).join(" "),
  );

  const meanings = cells("Means").map((name) =>
    CONDITIONS.find((it) => CONDITION_NAME[it] === name)!,
  );
  table.setConditions(meanings.slice(0, 3));
  table.willDraw(row("Draws"));
  table.give("ana", `${added[0]} under:stability`);
  const { step } = table.view().removal!;
  if (step.name !== "draw") throw new Error("Nobody has points to spend, so the draw is next.");
  const undrawn = step.suits.flatMap(({ cards }) => cards.map(({ code }) => code));
  expect([...undrawn, ...cells("Draws")].toSorted()).toEqual(cells("Deck").toSorted());

  const kept = lit("Draws")[0]!;
  const suit = step.suits.find(({ suit }) => kept.endsWith(suit));
  expect(suit?.condition?.name).toBe(result.title);
  table.accept("ana", { card: kept });
  expect(table.character("ana")).not.toBeNull();
  expect(`${table.player("ana").wick} section of Wick`).toBe(result.detail);
  expect(table.waiting()).toContain("ana:narrate");
});
