import type { Field, Offer, Option } from "@/lib/engine/offer";
import { pick, type Random } from "@/lib/engine/random";
import { pickIfAny } from "./chance";
import { same } from "./data";
import { isAsked, type Values } from "./fill";

function inRange(value: unknown, { min, max }: { min: number; max: number }): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

function areDistinctOptions(values: unknown[], options: Option[]): boolean {
  const indexes = values.map((value) => options.findIndex((option) => same(option.value, value)));
  return indexes.every((index, at) => index >= 0 && indexes.indexOf(index) === at);
}

function partsOf(value: unknown, parts: { name: string }[]): unknown[] {
  return parts.map(({ name }) => (value as Values | null | undefined)?.[name]);
}

function fits(field: Field, values: Values): boolean {
  const value = values[field.name];
  switch (field.kind) {
    case "one":
      // An example that is older than a field leaves it out, which stands for the option `null`.
      return field.options.some((option) => same(option.value, value ?? null));
    case "some":
      return (
        Array.isArray(value) &&
        inRange(value.length, field) &&
        areDistinctOptions(value, field.options)
      );
    case "points": {
      const shares = partsOf(value, field.parts);
      const isShare = (share: unknown): share is number => inRange(share, field);
      return shares.every(isShare) && shares.reduce((sum, share) => sum + share, 0) === field.total;
    }
    case "match":
      return areDistinctOptions(partsOf(value, field.parts), field.options);
    case "number":
      return inRange(value, field);
    case "labels": {
      const min = values[field.optionalWith ?? ""] ? 0 : field.min;
      return Array.isArray(value) && inRange(value.length, { ...field, min });
    }
    case "rows":
      return (
        Array.isArray(value) &&
        inRange(value.length, field) &&
        value.every((row: Values) => !fieldOutOfBounds(field.fields, row))
      );
    // Only the move's schema limits these kinds.
    case "flag":
    case "label":
    case "prose":
      return true;
  }
}

export function fieldOutOfBounds(fields: readonly Field[], move: object): Field | undefined {
  const values = move as Values;
  return fields.find((field) => isAsked(field, fields, values) && !fits(field, values));
}

/** Whether filling in this offer's fields could give this move. */
export function covers({ type, example, fields }: Offer, move: { type: string }): boolean {
  if (type !== move.type) return false;
  const keepsSubject = Object.entries(example).every(
    ([name, value]) =>
      fields.some((field) => field.name === name) || same(value, (move as Values)[name]),
  );
  return keepsSubject && !fieldOutOfBounds(fields, move);
}

function justOutside(field: Field, value: unknown, random: Random): unknown {
  switch (field.kind) {
    case "number":
      return pick([field.min - 1, field.max + 1], random);
    case "some": {
      const all = field.options.map((option) => option.value);
      const tooFew = all.slice(0, Math.max(0, field.min - 1));
      return pick([tooFew, all.slice(0, field.max + 1), [...tooFew, all[0], all[0]]], random);
    }
    case "points": {
      const { name } = pick(field.parts, random);
      return { ...(value as Values), [name]: Number((value as Values)[name]) + 1 };
    }
    case "match":
      return Object.fromEntries(field.parts.map(({ name }) => [name, field.options[0]?.value]));
    default:
      return value;
  }
}

/** The offer's example with one field pushed just past its bounds, where that can be done. */
export function overstep({ fields, example }: Offer, random: Random): Values | undefined {
  const asked = fields.filter((field) => isAsked(field, fields, example));
  const field = pickIfAny(asked, random);
  if (!field) return undefined;
  return { ...example, [field.name]: justOutside(field, (example as Values)[field.name], random) };
}
