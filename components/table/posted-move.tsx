import { OfferForm } from "@/components/offers/offer-form";
import { tablePath } from "@/components/seat/paths";
import { buttonClass } from "@/components/ui/button";
import { InlinePiece } from "@/components/ui/piece";
import { Say } from "@/components/ui/say";
import type { Offer } from "@/lib/engine/offer";
import { phraseText, type Piece } from "@/lib/engine/phrase";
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

/** Under the story's box. Opened, it takes the box's place, and whatever has been typed there. */
export function PostedMove(props: PostedMoveProps) {
  const [offer, piece] = find(props);
  if (!offer || !piece) return null;
  return (
    <div id={ID} className="posted-move">
      <OfferForm offer={offer} as="other" postDraft="story">
        <Mark piece={piece} />
        <Say phrase={offer.action} names={props.seatView.names} />
      </OfferForm>
    </div>
  );
}

/** Opens that form from the turn panel or, `bare` of its words, from a phone's bar. */
export function PostedMoveLink({ bare, ...props }: PostedMoveProps & { bare?: boolean }) {
  const [offer, piece] = find(props);
  // The turn panel has the form itself of a move that is asked for.
  if (!offer || !piece || (offer.turnId && !bare)) return null;
  const { game, names } = props.seatView;
  return (
    <a
      href={`${tablePath(game.id, "story")}#${ID}`}
      className={buttonClass({}, bare ? "px-2.5!" : "w-full")}
    >
      <Mark piece={piece} />
      <span className={bare ? "sr-only" : undefined}>{phraseText(offer.action, names)}</span>
    </a>
  );
}

function Mark({ piece }: { piece: Piece }) {
  return (
    <span aria-hidden className="flex text-xl">
      <InlinePiece piece={piece} />
    </span>
  );
}
