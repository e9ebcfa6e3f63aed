import { OfferForm } from "@/components/offers/offer-form";
import { ButtonLink } from "@/components/ui/button";
import type { AnswerProps } from "./common/props";
import { answersTo } from "./common/ways";

/** Leads the GM to the page where a seat is retired or given away. */
export function AbsentSeat(props: AnswerProps) {
  const [putOff] = answersTo(props) ?? [];
  return (
    <>
      <ButtonLink href={`/games/${props.sight.game.id}/settings`} look="primary" className="w-full">
        Retire or refill the seat
      </ButtonLink>
      {putOff && <OfferForm offer={putOff} as="other" />}
    </>
  );
}
