import { MovesOn } from "@/components/offers/moves-on";
import { offersOn } from "@/components/offers/offers";
import { InlinePiece } from "@/components/ui/piece";
import type { CurseProps } from "../common/props";
import { OthersHands } from "./fate-rows";
import { Lay } from "./lay";

const STANCES = { candle: "lights a candle", curse: "curses the darkness" };

function Bids({ sight }: CurseProps) {
  const offer = offersOn(sight.offers, "removal").find(({ type }) => type === "offer-cards");
  return offer && <Lay sight={sight} offer={offer} />;
}

function Involved({ sight }: CurseProps) {
  const { removal } = sight.view;
  if (!removal) return null;
  const { involved, caps, step } = removal;
  const deck = "deckSize" in step ? step.suits.flatMap(({ cards }) => cards) : [];
  return (
    <>
      <ol aria-label="In drawing order" className="space-y-1 text-sm text-soft">
        {involved.map(({ seat, character, stance, scopes, struck }) => (
          <li key={seat}>
            <b className="font-semibold text-ink">{sight.names.characters[character]}</b>{" "}
            {stance ? STANCES[stance] : "has yet to declare"}
            {scopes.length > 0 && `, drawing on ${scopes.join(", ")}`}
            {struck.length > 0 && ` (struck: ${struck.join(", ")})`}.
            {caps.filter((cap) => cap.character === character).map(({ text }) => ` ${text}.`)}
          </li>
        ))}
      </ol>
      {step.name === "draw" && <OthersHands sight={sight} hands={step.hands} />}
      {deck.length > 0 && (
        <p className="flex flex-wrap items-center gap-1">
          <span className="text-sm text-soft">In the deck:</span>
          {deck.map((card, at) => (
            <InlinePiece key={at} piece={card} />
          ))}
        </p>
      )}
    </>
  );
}

function Orders({ sight }: CurseProps) {
  const orders = sight.view.removal?.orders;
  return (
    <>
      {orders ? (
        <ul className="list-disc pl-5 text-sm text-soft">
          {orders.lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      ) : (
        <p className="text-sm text-soft">Orders answer your coming steps. They are secret.</p>
      )}
      <MovesOn seatView={sight} subjects={["orders"]} />
    </>
  );
}

/** The folds under the board, which are fetched when they are opened. */
export const removalParts = { bids: Bids, involved: Involved, orders: Orders };
