import type { ReactNode } from "react";
import { Prose } from "@/components/ui/prose";
import type { SeatView } from "@/lib/game/seat-view";
import { CharacterName } from "./character-name";

interface CastEntryProps {
  seatView: SeatView;
  id: string;
  /** The HTML of their history. */
  history: string | undefined;
  /** A few words under the name, before who plays them. */
  about?: string;
  children?: ReactNode;
}

/** A living character on the cast's page. */
export function CastEntry({ seatView, id, history, about, children }: CastEntryProps) {
  const seat = seatView.cast.find((member) => member.id === id)?.seat;
  const player = seat && `played by ${seatView.names.seats[seat]}`;
  return (
    <div id={id} className="space-y-2 border-t border-line py-3">
      <CharacterName seatView={seatView} id={id}>
        {[about, player].filter(Boolean).join(" · ")}
      </CharacterName>
      {history && <Prose html={history} className="text-base" />}
      {children}
    </div>
  );
}
