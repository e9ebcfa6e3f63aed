import { CardBack, CardSlot, InlinePiece, Piece } from "@/components/ui/piece";
import type { RemovalStepView } from "@/lib/rulesets/curse/view";
import type { CurseSeatView } from "../common/props";

/* The rows of the board before the reveal. Each side sees its own cards, and the other's backs. */

interface RowProps {
  sight: CurseSeatView;
  step: Extract<RemovalStepView, { name: "suits" }>;
}

export function GmRow({ sight, step }: RowProps) {
  const showsBacks = step.gmSealed && sight.me.role !== "gm";
  return (
    <div role="group" aria-label="The GM's cards" className="suits">
      <span aria-hidden className="side">
        GM
      </span>
      {step.suits.map(({ suit, suitName, gm }) => (
        <div key={suit} className="place">
          {gm && <Piece piece={gm} />}
          {showsBacks && <CardBack label={`${suitName}: sealed`} />}
          {!gm && !showsBacks && (
            <CardSlot
              suit={suit}
              label={`${suitName}: ${step.gmSealed ? "none" : "not yet sealed"}`}
            />
          )}
        </div>
      ))}
    </div>
  );
}

export function PlayersRow({ sight, step }: RowProps) {
  const isPlayer = sight.me.role === "player";
  return (
    <div role="group" aria-label="The players' cards" className="suits">
      <span aria-hidden className="side">
        {isPlayer ? "Us" : "PCs"}
      </span>
      {step.suits.map(({ suit, suitName, offers }) => {
        const best = offers.find(({ leading }) => leading);
        return (
          <div key={suit} className="place">
            {best ? (
              <>
                <Piece piece={best.piece} />
                <span className="max-w-full truncate px-1">{sight.names.seats[best.seat]}</span>
              </>
            ) : step.playersSealed && !isPlayer ? (
              <CardBack label={`${suitName}: sealed`} />
            ) : (
              <CardSlot
                suit={suit}
                label={`${suitName}: ${isPlayer ? "none" : "not yet sealed"}`}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

/** The best card that another player has offered in each suit, which is the one to beat. */
export function OthersBids({ sight, step }: RowProps) {
  const bests = step.suits.map(
    ({ offers }) =>
      offers.filter(({ seat }) => seat !== sight.me.id).toSorted((a, b) => b.value - a.value)[0],
  );
  if (!bests.some(Boolean)) return null;
  return (
    <div role="group" aria-label="The others' best offers" className="suits">
      {bests.map((bid, at) => (
        <p key={at} className="flex items-center justify-center gap-1 px-0.5 text-sm">
          {bid && (
            <>
              <span className="truncate text-xs">{sight.names.seats[bid.seat]}</span>{" "}
              <InlinePiece piece={bid.piece} />
            </>
          )}
        </p>
      ))}
    </div>
  );
}
