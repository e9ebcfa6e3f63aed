import { useSeat } from "@/components/seat/context";
import { CardSlot, Piece } from "@/components/ui/piece";
import type { Piece as PieceData } from "@/lib/engine/phrase";
import type { SuitData } from "./board-data";
import { Meaning } from "./meaning";

interface PlayedProps {
  by: string;
  card: PieceData | null | undefined;
  suit: SuitData;
  wins: boolean;
  /** What a capped card counted. */
  counts?: number;
}

function Played({ by, card, suit, wins, counts }: PlayedProps) {
  const capped = counts === undefined ? "" : `, capped at ${counts}`;
  const spoken = `${by}: ${card?.spoken ?? `no ${suit.suitName}`}${capped}${wins ? ", wins" : ""}`;
  return (
    <span className={`relative ${wins ? "won" : "lost"}`}>
      {card ? <Piece piece={{ ...card, spoken }} /> : <CardSlot label={spoken} suit={suit.suit} />}
      {capped && (
        <span aria-hidden data-lit className="badge absolute -right-3 bottom-0 z-2 px-1!">
          ={counts}
        </span>
      )}
    </span>
  );
}

/** After the reveal: the two cards in each suit, who won it, and what drawing it means. */
export function Contests({ suits, picked }: { suits: SuitData[]; picked?: string }) {
  const { names } = useSeat();
  const next = Math.min(...suits.flatMap(({ condition, pick }) => (condition ? [] : pick)));
  return (
    <div className="suits">
      <span aria-hidden className="side">
        GM
      </span>
      {suits.map((suit) => {
        const { suitName, gm, players, wonBy, winner, pick, condition } = suit;
        const meaning = condition?.name ?? (pick === next && picked);
        const player = players ? (names.seats[players.seat] ?? "") : "Players";
        return (
          <div
            key={suitName}
            role="group"
            aria-label={suitName}
            aria-current={pick === next || undefined}
            data-pick={pick}
            className="place"
          >
            <Played by="GM" card={gm} suit={suit} wins={wonBy === "gm"} />
            <Played
              by={player}
              card={players?.piece}
              suit={suit}
              wins={wonBy === "players"}
              counts={players?.isCapped ? players.value : undefined}
            />
            <span aria-hidden className="winner max-w-full truncate px-1">
              {wonBy === "gm" ? "GM" : names.seats[winner]}
            </span>
            {meaning ? (
              <Meaning name={meaning} />
            ) : (
              <span className="text-sm leading-tight">
                picks <span className="block">{pick === next ? "now" : "later"}</span>
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
