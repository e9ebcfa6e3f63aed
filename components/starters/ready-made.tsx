import { Fold } from "@/components/ui/panel";
import { Portrait } from "@/components/ui/portrait";
import { offerFor, type ReadyMade } from "@/lib/engine/starter";
import type { SeatView } from "@/lib/game/seat-view";
import { TakeForm } from "./lazy";

/** The rest are in a fold, so that the choice fits on a phone. */
const IN_SIGHT = 4;

/** The starter story's characters that nobody has taken. A tap opens one, and another takes them. */
export function ReadyMadeList({ seatView }: { seatView: SeatView }) {
  const all = seatView.readyMade ?? [];
  const cards = all.map((each) => <Card key={each.name} seatView={seatView} character={each} />);
  return (
    <div className="space-y-2">
      {cards.slice(0, IN_SIGHT)}
      {all.length > IN_SIGHT && (
        <Fold summary={`${all.length - IN_SIGHT} more`}>
          <div className="space-y-2">{cards.slice(IN_SIGHT)}</div>
        </Fold>
      )}
    </div>
  );
}

function Card({ seatView, character }: { seatView: SeatView; character: ReadyMade }) {
  const { name, role, history, sheet, move } = character;
  const offer = offerFor(seatView.offers, character);
  return (
    offer && (
      <details
        name="ready-made"
        className="rounded-xl border border-line bg-raised open:border-flame/60"
      >
        <summary className="fold-summary gap-3 px-3 py-2">
          <Portrait name={name} />
          <span className="min-w-0 leading-snug">
            <span className="block font-book text-lg font-semibold text-ink">{name}</span>
            <span className="block text-sm">{role}</span>
          </span>
        </summary>
        <div className="px-3 pb-3">
          <TakeForm name={name} move={move} offer={offer}>
            <p className="font-book">{history}</p>
            <p className="text-sm whitespace-pre-line text-soft">{sheet.join("\n")}</p>
          </TakeForm>
        </div>
      </details>
    )
  );
}

/** Whether the ready-made characters answer this turn. Without a turn, whether they answer none. */
export function offersReadyMade({ readyMade, offers }: SeatView, turnKey?: string): boolean {
  const [first] = readyMade ?? [];
  return first !== undefined && offerFor(offers, first)?.turnId === turnKey;
}
