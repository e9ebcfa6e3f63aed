import type { Piece as PieceData } from "@/lib/engine/phrase";
import { Die, isDie } from "./die";

/** The `data-suit` values that app/styles/cards.css styles. */
const SUITS: Record<string, string> = { "♠": "spade", "♥": "heart", "♦": "diamond", "♣": "club" };

const SIZES = { small: "w-8", medium: "w-11", large: "w-14" };

function faceOf(code: string): { rank: string; suit?: string } {
  const suit = SUITS[code.slice(-1)];
  if (suit) return { rank: code.slice(0, -1), suit };
  if (!code.endsWith("joker")) return { rank: code };
  return { rank: "Joker", suit: code.startsWith("red") ? "red-joker" : "joker" };
}

interface PieceProps {
  piece: PieceData;
  size?: keyof typeof SIZES;
  /** Animates as it appears: a card turns over, and a die tumbles. */
  revealed?: boolean;
}

/** A die or a playing card. The code "back" is a card that nobody has seen. */
export function Piece({ piece, size = "medium", revealed }: PieceProps) {
  if (isDie(piece.code)) {
    return <Die {...piece} className={`${SIZES[size]} ${revealed ? "animate-tumble" : ""}`} />;
  }
  if (piece.code === "back") return <CardBack size={size} label={piece.spoken} />;
  const { rank, suit } = faceOf(piece.code);
  return (
    <span
      role="img"
      aria-label={piece.spoken}
      data-suit={suit}
      className={`card ${size}${revealed ? " animate-turn-over" : ""}`}
    >
      {rank}
    </span>
  );
}

interface BlankProps {
  size?: keyof typeof SIZES;
  label: string;
}

export function CardBack({ size = "medium", label }: BlankProps) {
  return <span role="img" aria-label={label} className={`card back ${size}`} />;
}

/** An empty outline of a card, marked with the `suit` that belongs there. */
export function CardSlot({ size = "medium", label, suit = "" }: BlankProps & { suit?: string }) {
  return (
    <span role="img" aria-label={label} data-suit={SUITS[suit]} className={`card slot ${size}`} />
  );
}

/** A card or a die inside a sentence. */
export function InlinePiece({ piece }: { piece: PieceData }) {
  if (isDie(piece.code)) return <Die {...piece} className="inline size-[1.2em] align-[-0.25em]" />;
  const { rank, suit } = faceOf(piece.code);
  return (
    <span role="img" aria-label={piece.spoken} data-suit={suit} className="card-in-line">
      {rank}
    </span>
  );
}

/** A suit's sign by itself, in the colour of the text around it. */
export function SuitMark({ suit, className = "size-4" }: { suit: string; className?: string }) {
  return <span aria-hidden data-suit={SUITS[suit]} className={`suit ${className}`} />;
}
