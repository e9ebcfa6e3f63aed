import type { Offer } from "@/lib/engine/offer";
import { OfferForm } from "./offer-form";

/** The optional moves on a subject such as "pile:focus", or on any part of it. */
export function offersOn(offers: Offer[], ...subjects: string[]): Offer[] {
  return offers.filter(
    ({ subject, turnId }) =>
      turnId === undefined && subjects.some((it) => subject === it || subject.startsWith(`${it}:`)),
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
