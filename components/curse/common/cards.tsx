import { CardSlot, InlinePiece, Piece } from "@/components/ui/piece";
import type { Piece as PieceData } from "@/lib/engine/phrase";
import type { CapView, PileView } from "@/lib/rulesets/curse/view";

interface CardRowProps {
  cards: PieceData[];
  /** Fills the row up to this many with empty places. */
  places?: number;
  size?: "small" | "medium";
}

export function CardRow({ cards, places = 0, size }: CardRowProps) {
  return (
    <div className="flex flex-wrap gap-1.5">
      {cards.map((card, index) => (
        <Piece key={index} piece={card} size={size} />
      ))}
      {Array.from({ length: places - cards.length }, (_, index) => (
        <CardSlot key={index} size={size} label="empty" />
      ))}
    </div>
  );
}

/** A compact list of cards, for when there are many. */
export function CardList({ cards }: { cards: PieceData[] }) {
  return (
    <span className="inline-flex flex-wrap gap-1">
      {cards.map((card, index) => (
        <InlinePiece key={index} piece={card} />
      ))}
    </span>
  );
}

const FACE_DOWN: PieceData = { code: "back", spoken: "face down, with no Active Card" };

/** An Attribute's pile: its Active Card, with the edges of the cards beneath it showing. */
export function Pile({ pile, caps }: { pile: PileView; caps: CapView[] }) {
  const limits = caps.flatMap(({ attribute, max }) => (attribute === pile.attribute ? max : []));
  const { active, size, name, rating, exhausted } = pile;
  const top = active ?? (size > 0 ? FACE_DOWN : null);
  const beneath = Math.max(0, size - 1);
  const edges = Array.from({ length: beneath }, (_, at) => [
    `${at * 2 + 1}px ${at * 2 + 1}px 0 #2b2218`,
    `${at * 2 + 2}px ${at * 2 + 2}px 0 #8a6426`,
  ]);
  return (
    <div className="flex flex-col items-center text-center text-sm leading-tight">
      <div className="mb-2.5 rounded-md" style={{ boxShadow: edges.flat().join() }}>
        {top ? (
          <Piece piece={top} size="large" />
        ) : (
          <CardSlot size="large" label="no Active Card" />
        )}
      </div>
      <span className="font-semibold">{name}</span>
      <span className={exhausted ? "text-alarm" : "text-soft"}>
        {exhausted ? "Exhausted" : `${size} of ${rating}`}
      </span>
      {limits.length > 0 && <span className="text-alarm">cap {Math.min(...limits)}</span>}
    </div>
  );
}
