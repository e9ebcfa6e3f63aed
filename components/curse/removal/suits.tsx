import type { ReactNode } from "react";
import { CardBack, CardSlot, Piece, SuitMark } from "@/components/ui/piece";
import type { Piece as PieceData } from "@/lib/engine/phrase";
import type { ContestView, RemovalStepView, SuitView } from "@/lib/rulesets/curse/view";
import { CardRow } from "../common/cards";
import type { CurseSeatView } from "../common/props";
import { Condition } from "./condition";

interface SuitTableProps<Suit> {
  suits: Suit[];
  rows: { title: string; cell: (suit: Suit) => ReactNode }[];
}

/** The four suits side by side. Row titles are rotated, to leave room for the cards. */
function SuitTable<Suit extends SuitView>({ suits, rows }: SuitTableProps<Suit>) {
  return (
    <table className="w-full table-fixed text-center">
      <thead>
        <tr>
          <td className="w-5" />
          {suits.map(({ suit, name }) => (
            <th key={suit} scope="col" className="pb-1 text-xs font-semibold">
              <SuitMark suit={suit} />
              <span className="block">{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ title, cell }) => (
          <tr key={title} className="border-t border-line">
            <th scope="row" className="py-1 text-xs font-normal text-soft">
              <span className="inline-block rotate-180 whitespace-nowrap [writing-mode:vertical-rl]">
                {title}
              </span>
            </th>
            {suits.map((suit) => (
              <td key={suit.suit} className="py-1.5">
                <div className="flex flex-col items-center gap-0.5 text-xs leading-tight text-soft">
                  {cell(suit)}
                </div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface SealedSuitsProps {
  sight: CurseSeatView;
  step: Extract<RemovalStepView, { name: "suits" }>;
}

/** Before the reveal each side sees its own cards, and only the backs of the other's. */
export function SealedSuits({ sight, step }: SealedSuitsProps) {
  const { role } = sight.me;
  const unseen = (isSealed: boolean) =>
    isSealed ? <CardBack label="sealed" /> : <CardSlot label="not sealed yet" />;
  return (
    <>
      <SuitTable
        suits={step.suits}
        rows={[
          {
            title: sight.gmTitle,
            cell: ({ gm }) => (gm ? <Piece piece={gm} /> : unseen(step.gmSealed && role !== "gm")),
          },
          {
            title: "Players",
            cell({ offers }) {
              const best = offers.find(({ leading }) => leading);
              if (!best) return unseen(step.playersSealed && role !== "player");
              return (
                <>
                  <Piece piece={best.piece} />
                  <span className="max-w-full truncate">{sight.names.seats[best.seat]}</span>
                </>
              );
            },
          },
        ]}
      />
      {step.hand && step.hand.length > 0 && !step.gmSealed && (
        <div>
          <p className="mb-1 text-sm text-soft">Your hand</p>
          <CardRow cards={step.hand} size="small" />
        </div>
      )}
    </>
  );
}

function Played({ card, wins }: { card: PieceData | null | undefined; wins: boolean }) {
  return (
    <span
      className={`rounded-md ${wins ? "outline-2 outline-offset-1 outline-flame" : "opacity-55"}`}
    >
      {card ? (
        <Piece piece={card} size="small" revealed />
      ) : (
        <CardSlot size="small" label="no card" />
      )}
      {wins && <span className="sr-only">wins</span>}
    </span>
  );
}

/** After the reveal: who won each suit, and what drawing it means. */
export function Contests({ sight, suits }: { sight: CurseSeatView; suits: ContestView[] }) {
  return (
    <SuitTable
      suits={suits}
      rows={[
        {
          title: sight.gmTitle,
          cell: (suit) => <Played card={suit.gm} wins={suit.wonBy === "gm"} />,
        },
        {
          title: "Players",
          cell: (suit) => <Played card={suit.players?.piece} wins={suit.wonBy === "players"} />,
        },
        {
          title: "Means",
          cell: ({ condition, winner, pick }) =>
            condition ? (
              <span className="text-ink">
                <Condition of={condition} />
              </span>
            ) : (
              <>
                <span className="max-w-full truncate">{sight.names.seats[winner]}</span>
                picks {["first", "second", "third", "last"][pick - 1]}
              </>
            ),
        },
      ]}
    />
  );
}
