import { rememberPath } from "@/components/seat/paths";
import { buttonClass } from "@/components/ui/button";
import type { SeatView } from "@/lib/game/seat-view";
import { Offers, offersOn } from "./offers";

interface FallenMovesProps {
  seatView: SeatView;
  id: string;
  hasConversation: boolean;
}

/** The moves on one of the fallen. Once they have a conversation, Remember is the way to it. */
export function FallenMoves({ seatView, id, hasConversation }: FallenMovesProps) {
  const offers = offersOn(seatView.offers, `fallen:${id}`);
  const leadsThere = hasConversation && offers.some(({ type }) => type === "remember");
  const others = offers.map((offer) =>
    leadsThere && offer.type === "remember"
      ? { ...offer, action: ["Invite the others again"] }
      : offer,
  );
  return (
    <div className="space-y-2 *:justify-center print:hidden">
      {leadsThere && (
        <div className="flex">
          <a href={rememberPath(seatView.game.id, id)} className={buttonClass({ small: true })}>
            Remember {seatView.names.characters[id]}
          </a>
        </div>
      )}
      <Offers offers={others} />
    </div>
  );
}
