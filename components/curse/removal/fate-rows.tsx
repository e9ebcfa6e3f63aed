import { InlinePiece, Piece } from "@/components/ui/piece";
import { Portrait } from "@/components/ui/portrait";
import type { DrawnView, HandView } from "@/lib/rulesets/curse/view";
import type { CurseSeatView } from "../common/props";
import { Meaning } from "./meaning";

interface FateRowProps {
  sight: CurseSeatView;
  character: string;
  cards: DrawnView[];
  status?: string;
}

/** Another character's drawn cards, face up. */
export function FateRow({ sight, character, cards, status }: FateRowProps) {
  const name = sight.names.characters[character] ?? "";
  const [only] = cards.length === 1 ? cards : [];
  return (
    <div className="flex items-center gap-2">
      <Portrait name={name} picture={sight.portraits[character]} className="size-8" />
      <p className="min-w-16 grow basis-0 leading-tight">
        <span className="block truncate">{name}</span>{" "}
        {status && <span className="block truncate text-xs text-soft">{status}</span>}
      </p>
      {only ? (
        <>
          <Piece piece={only.piece} size="small" />
          <span className="w-14 shrink-0">
            <Meaning name={only.condition.name} />
          </span>
        </>
      ) : (
        <p className="flex flex-wrap justify-end gap-1">
          {cards.map(({ piece, condition }, at) => (
            <span
              key={at}
              data-condition={condition.key}
              className="flex border-b-3 border-(--tone) pb-0.5"
            >
              <InlinePiece piece={{ ...piece, spoken: `${piece.spoken}, ${condition.name}` }} />
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

/** What everyone but the viewer drew. */
export function OthersHands({ sight, hands }: { sight: CurseSeatView; hands: HandView[] }) {
  return hands
    .filter(({ seat }) => seat !== sight.me.id)
    .map(({ seat, character, cards, accepted }) => (
      <FateRow key={seat} {...{ sight, character, cards }} status={accepted ? "accepted" : ""} />
    ));
}

export function fateTitle(sight: CurseSeatView, character: string, cards: DrawnView[]): string {
  const name = sight.names.characters[character];
  return cards.length > 1 ? `${name} draws ${cards.length}, and keeps one` : `${name}’s fate`;
}
