import type { Offer, Option } from "@/lib/engine/offer";

/** The options of one of an offer's fields. None, if it has no such field. */
export function optionsOf({ fields }: Pick<Offer, "fields">, name: string): Option[] {
  const field = fields.find((it) => it.name === name);
  return field && "options" in field ? field.options : [];
}
