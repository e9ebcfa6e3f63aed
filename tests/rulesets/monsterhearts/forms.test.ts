import { expect, test } from "vitest";
import { presentText, resolveValues, visibleFields, type Values } from "@/components/offers/values";
import type { Json } from "@/lib/engine/offer";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import { mhTable, PLAIN } from "./table";

type Table = ReturnType<typeof mhTable>;

function offerOf(table: Table, seat: string, type: string) {
  return rules.choices(table.state, seat).find((offer) => offer.type === type)!;
}

test("[season.advance] a rewrite starts from what is there, and keeps what is left alone", () => {
  const table = mhTable().toSeasonsEnd();
  const { fields, suggested } = offerOf(table, "ana", "season-advance");
  const wording = fields.find((field) => field.kind === "prose")!;
  expect(presentText(wording, { advance: "sex-move" })).toBe(PLAIN.sexMove.text);
  expect(presentText(wording, { advance: "darkest-self" })).toBe("Break things.");
  const values = resolveValues(fields, {}, suggested!);
  expect(values).toMatchObject({ escape: "Someone laughs.", effects: PLAIN.sexMove.effects });

  for (const advance of ["sex-move", "darkest-self"]) {
    expect(table.attempt("ana", "season-advance", { ...values, advance })).toBe("no-text");
  }
  table.send("ana", "season-advance", { advance: "darkest-self", escape: "Dawn." });
  expect(table.sheet("ana").darkestSelf).toEqual({ script: "Break things.", escape: "Dawn." });
});

/** A seat's form for a move, with these answers given: its values, and the names that it lists. */
function formOf(table: Table, seat: string, type: string, chosen: Values = {}) {
  const { fields, example } = offerOf(table, seat, type);
  const values = resolveValues(fields, chosen, example);
  const nameOf = (id: Json) => ["ana", "bo", "cy", "dean"].find((it) => table.id(it) === id) ?? id;
  function listed(name: string) {
    const field = visibleFields(fields, values).find((it) => it.name === name);
    return field && "options" in field ? field.options.map(({ value }) => nameOf(value)) : [];
  }
  return { values, listed };
}

test.each([
  ["manipulate", ["dean"], "dean"],
  ["lash-out", ["bo", "cy", "dean"], undefined],
  ["run-away", ["bo", "cy", "dean", null], null],
])(
  "[roll.bands] %s lists only its legal targets, and starts on no bystander",
  (move, all, start) => {
    const table = mhTable();
    const { values, listed } = formOf(table, "ana", "roll", { move });
    expect(listed("target")).toEqual(all);
    expect(values.target).toBe(start && table.id(start));
  },
);

test("[move.lash-out] someone who can't be hit back yet is no target for it", () => {
  const table = mhTable().roll("bo", "lash-out", 10, "ana").pick("bo", "nerve");
  const targets = (move: string) => formOf(table, "ana", "roll", { move }).listed("target");
  expect(targets("lash-out")).toEqual(["cy", "dean"]);
  expect(targets("shut-down")).toEqual(["bo", "cy", "dean"]);
});

test("[roll.asked] a move that is asked for has a target only if the MC named one", () => {
  const table = mhTable().withThreat();
  const move = table.threatMove();
  table.send("mc", "ask-roll", { character: "ana", move });
  table.send("mc", "ask-roll", { character: "bo", move, target: "cy" });
  expect(formOf(table, "ana", "roll").values.target).toBeNull();
  expect(formOf(table, "bo", "roll").values.target).toBe(table.id("cy"));
});

test("[mc.menace] dropping starts on nothing, and says what goes with each choice", () => {
  const table = mhTable().withThreat();
  const { fields, warning } = offerOf(table, "mc", "drop-menace");
  expect(formOf(table, "mc", "drop-menace").values).toEqual({ id: undefined });
  expect(warning).toBeDefined();
  expect(fields[0]).toMatchObject({
    options: [
      { note: ["You also lose the Threat “The night porter”."] },
      { note: ["You also lose the move “After hours”."] },
    ],
  });
});

test("[season.advance] with nothing else left to buy, the turn to advance offers these", () => {
  const table = mhTable().toSeasonsEnd();
  const { type: _, ...last } = offerOf(table, "ana", "advance").example;
  table.send("ana", "advance", last).withExperience("ana", 5);
  const { id } = table.turn("ana", "advance");
  const answers = rules.choices(table.state, "ana").filter(({ turnId }) => turnId === id);
  const types = new Set(answers.map(({ type }) => type));
  expect([...types]).toEqual(["season-advance", "change-skin", "put-off"]);
  table.send("ana", "season-advance", { advance: "darkest-self", escape: "Dawn." });
  expect(table.waiting("advance")).toEqual([]);
});
