import { expect, test } from "vitest";
import { presentText, resolveValues } from "@/components/offers/values";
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
