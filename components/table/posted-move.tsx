import { OfferForm } from "@/components/offers/offer-form";
import { InlinePiece } from "@/components/ui/piece";
import { Say } from "@/components/ui/say";
import type { SeatView } from "@/lib/game/seat-view";
import type { PostedMoveProps, RulesetScreens } from "./screens";

interface Props {
  screens: RulesetScreens;
  seatView: SeatView;
  sceneId?: string;
}

/** A move's form, under the story's box. When open, it replaces the box and uses its draft. */
export function PostedMove({ screens: { postedMove }, seatView, sceneId }: Props) {
  const offer = seatView.offers.find(({ subject }) => subject === postedMove?.subject);
  // If the move answers a turn, that decision already has its form.
  if (!postedMove || !offer || offer.turnId) return null;
  const { piece, Form = GenericForm } = postedMove;
  return (
    <div id="write-move" className="posted-move">
      <Form sight={seatView} offer={offer} sceneId={sceneId}>
        <span aria-hidden className="flex text-xl">
          <InlinePiece piece={piece} />
        </span>
        <Say phrase={offer.action} names={seatView.names} />
      </Form>
    </div>
  );
}

function GenericForm({ offer, sceneId, children }: PostedMoveProps) {
  return (
    <OfferForm offer={offer} as="other" postDraft="story" sceneId={sceneId}>
      {children}
    </OfferForm>
  );
}
