import type { Field, Json, Offer } from "@/lib/engine/offer";
import { pick, shuffled, type Random } from "@/lib/engine/random";
import { between, chance } from "./chance";
import { same } from "./data";

export type Values = Record<string, unknown>;

const WORDS = ["Ash", "Zoë", "the old road", "记得", "<b>&", "*star*", "O'Neil", "🕯️"];

function words(random: Random): string {
  return `${pick(WORDS, random)} ${random.below(1000)}`;
}

/** Rules break at the ends of a range, so those come up often. */
function within(min: number, max: number, random: Random): number {
  return chance(30, random) ? pick([min, max], random) : between(min, max, random);
}

function sharePoints(field: Field & { kind: "points" }, random: Random): Values {
  const shares = field.parts.map(({ name }) => ({ name, points: field.min }));
  for (let left = field.total - field.min * shares.length; left > 0; left--) {
    const open = shares.filter(({ points }) => points < field.max);
    if (open.length > 0) pick(open, random).points++;
  }
  return Object.fromEntries(shares.map(({ name, points }) => [name, points]));
}

function valueFor(field: Field, random: Random): unknown {
  switch (field.kind) {
    case "one":
      return field.options.length > 0 ? pick(field.options, random).value : undefined;
    case "some":
      return shuffled(field.options, random)
        .slice(0, within(field.min, field.max, random))
        .map(({ value }) => value);
    case "points":
      return sharePoints(field, random);
    case "match": {
      const options = shuffled(field.options, random);
      return Object.fromEntries(field.parts.map(({ name }, at) => [name, options[at]?.value]));
    }
    case "number":
      return within(field.min, field.max, random);
    case "flag":
      return chance(50, random);
    case "label":
    case "prose":
      return field.optional && chance(40, random) ? "" : words(random);
    case "labels":
      return Array.from({ length: within(field.min, field.max, random) }, () => words(random));
    case "rows": {
      const length = within(field.min, Math.min(field.max, field.min + 4), random);
      return Array.from({ length }, () => fillFields(field.fields, {}, random));
    }
  }
}

/** Whether a form would show this field, given the values of its siblings. */
export function isAsked({ when }: Field, fields: readonly Field[], values: Values): boolean {
  if (!when) return true;
  const sibling = fields.find(({ name }) => name === when.field);
  if (sibling && !isAsked(sibling, fields, values)) return false;
  return when.is.some((value: Json) => same(value, values[when.field]));
}

function withoutUnasked(fields: readonly Field[], values: Values): Values {
  const unasked = fields.filter((field) => !isAsked(field, fields, values));
  if (unasked.length === 0) return values;
  return Object.fromEntries(
    Object.entries(values).filter(([key]) => !unasked.some(({ name }) => name === key)),
  );
}

/** Random values within the fields' bounds. Some keep their `start` value, as on a real form. */
export function fillFields(fields: readonly Field[], start: object, random: Random): Values {
  const values: Values = { ...start };
  for (const field of fields) {
    const isKept = values[field.name] !== undefined && chance(field.folded ? 60 : 15, random);
    if (!isKept) values[field.name] = valueFor(field, random);
  }
  return withoutUnasked(fields, values);
}

/** What a form for this offer might send. It is not parsed yet, and may break a cross-field rule. */
export function fillOffer({ fields, presets, example }: Offer, random: Random): Values {
  if (presets?.length && chance(40, random)) {
    return withoutUnasked(fields, { ...example, ...pick(presets, random).values });
  }
  return fillFields(fields, example, random);
}
