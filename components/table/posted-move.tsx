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

/**
 * A link that opens `PostedMove`, for the turn panel. `bare` shows only the icon, for a phone's
 * bar.
 */
export function PostedMoveLink({ bare, ...props }: PostedMoveProps & { bare?: boolean }) {
  const [offer, piece] = find(props);
  // If the move answers a turn, the turn panel already has its form.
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
