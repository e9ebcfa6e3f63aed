import {
  collectAnswers,
  resolveValues,
  visibleFields,
  type Values,
} from "@/components/offers/values";
import type { Field, Json, Offer } from "@/lib/engine/offer";

/** Past this many options, a "some" field is tried with runs of neighbours, and not every subset. */
const MOST_SUBSETS = 5;

function subsets(values: Json[]): Json[][] {
  if (values.length > MOST_SUBSETS) {
    return [[], ...values.flatMap((_, at) => [1, 2, 3].map((size) => values.slice(at, at + size)))];
  }
  return values.reduce<Json[][]>((all, it) => all.flatMap((set) => [set, [...set, it]]), [[]]);
}

/** What a control can be set to. Text is no option, so it gets one answer. */
function settings(field: Field, typed: (name: string) => string): (Json | undefined)[] {
  switch (field.kind) {
    case "one":
      return field.options.map(({ value }) => value);
    case "some":
      return subsets(field.options.map(({ value }) => value)).filter(
        ({ length }) => length >= field.min && length <= field.max,
      );
    case "flag":
      return [false, true];
    case "number":
      return [...new Set([field.min, Math.min(field.min + 1, field.max), field.max])];
    case "label":
      return [typed(field.name)];
    default:
      return [undefined];
  }
}

/** Every move that an offer's form can send, by going through the controls that it shows. */
export function* everyAnswer(
  offer: Offer,
  typed: (name: string, values: Values) => string,
  chosen: Values = {},
): Iterable<Values> {
  const start = offer.suggested ?? offer.example;
  const values = resolveValues(offer.fields, chosen, start);
  const next = visibleFields(offer.fields, values).find(({ name }) => !(name in chosen));
  if (!next) {
    const answers = collectAnswers(offer.fields, values, "draft", () => "Typed.");
    return yield JSON.parse(JSON.stringify({ ...start, ...answers }));
  }
  for (const value of settings(next, (name) => typed(name, { ...start, ...values }))) {
    yield* everyAnswer(offer, typed, { ...chosen, [next.name]: value });
  }
}
