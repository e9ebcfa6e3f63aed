import type { Offer } from "@/lib/engine/offer";
import { OfferForm } from "./offer-form";

/** The optional moves on a subject such as "pile:focus", or on any part of it. */
export function offersOn(offers: Offer[], ...subjects: string[]): Offer[] {
  return offers.filter(
    ({ subject, turnId }) =>
      turnId === undefined &&
      subjects.some((it) => subject.startsWith(it) && (subject[it.length] ?? ":") === ":"),
  );
}

/** A row of optional moves. Each opens into a form that takes the row's whole width. */
export function Offers({ offers }: { offers: Offer[] }) {
  if (offers.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-2">
      {offers.map((offer) => (
        <OfferForm key={`${offer.type}:${offer.subject}`} offer={offer} as="optional" />
      ))}
    </div>
  );
}

/**
 * The offers with field `name` fixed to `value`, to show beside the thing chosen. Offers without
 * that option are dropped, and fields that depend on the choice are kept or dropped to match.
 */
export function withOptionChosen(offers: Offer[], name: string, value: string | number): Offer[] {
  return offers.flatMap((offer) => {
    const aim = offer.fields.find((field) => field.name === name);
    if (aim?.kind !== "one" || !aim.options.some((option) => option.value === value)) return [];
    const fields = offer.fields.flatMap((field) => {
      if (field.when?.field !== name) return field === aim ? [] : field;
      return field.when.is.includes(value) ? { ...field, when: undefined } : [];
    });
    const example = { ...offer.example, [name]: value };
    return { ...offer, subject: `${offer.subject}/${value}`, fields, example };
  });
}
