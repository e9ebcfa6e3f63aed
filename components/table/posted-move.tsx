import { OfferForm } from "@/components/offers/offer-form";
import { InlinePiece } from "@/components/ui/piece";
import { Say } from "@/components/ui/say";
import type { Offer } from "@/lib/engine/offer";
import type { Piece } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import type { RulesetScreens } from "./screens";

const ID = "write-move";

interface PostedMoveProps {
  screens: RulesetScreens;
  seatView: SeatView;
}

function find({ screens: { postedMove }, seatView }: PostedMoveProps): [Offer, Piece] | [] {
  const offer = seatView.offers.find((it) => it.subject === postedMove?.subject);
  return offer && postedMove ? [offer, postedMove.piece] : [];
}

/**
 * A move's form, under the story's composer. When open, it replaces the composer and uses its
 * draft.
 */
export function PostedMove({ sceneId, ...props }: PostedMoveProps & { sceneId?: string }) {
  const [offer, piece] = find(props);
  if (!offer || !piece) return null;
  return (
    <div id={ID} className="posted-move">
      <OfferForm offer={offer} as="other" postDraft="story" sceneId={sceneId}>
        <Mark piece={piece} />
        <Say phrase={offer.action} names={props.seatView.names} />
      </OfferForm>
    </div>
  );
}

function Mark({ piece }: { piece: Piece }) {
  return (
    <span aria-hidden className="flex text-xl">
      <InlinePiece piece={piece} />
    </span>
  );
}
