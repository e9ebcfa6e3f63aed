"use client";

import { createContext, use, useEffect, useState, type ReactNode } from "react";
import type { Names } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import type { Mentionable } from "@/lib/prose/parse-state";
import type { Draft } from "@/lib/timeline/draft-record";
import { createDraftStore } from "./draft-store/store";
import type { Act, Sending } from "./send-command";
import { createUnanswered } from "./unanswered";

interface SeatDetails {
  gameId: string;
  seatId: string;
  userId: string;
  ruleset: string;
  /** The story's language, for the `lang` of what people write. */
  language: string;
  names: Names;
  mentionable: Mentionable[];
  /** The open scenes. */
  scenes?: SeatView["scenes"];
}

type SeatContext = SeatDetails & Sending;

const Context = createContext<SeatContext | null>(null);

/** The address of one of the game's route handlers, for this seat. */
export function seatRoute({ gameId, seatId }: SeatDetails, route: string): string {
  return `/games/${gameId}/${route}?seat=${seatId}`;
}

interface SeatProviderProps {
  seat: SeatDetails;
  /** The server's drafts, as they were when the page was rendered. */
  drafts: Record<string, Draft>;
  act: Act;
  children: ReactNode;
}

export function SeatProvider({ seat, drafts: saved, act, children }: SeatProviderProps) {
  const [drafts] = useState(() =>
    createDraftStore(`vigil:${seat.userId}:${seat.gameId}:`, seatRoute(seat, "drafts")),
  );
  const [unanswered] = useState(() =>
    createUnanswered(`vigil:${seat.userId}:unanswered:${seat.seatId}`),
  );
  useEffect(() => drafts.connect(), [drafts]);
  useEffect(() => drafts.merge(saved), [drafts, saved]);
  // Marks the page as hydrated. Until then, app/styles/table.css dims and disables the forms.
  useEffect(() => document.documentElement.setAttribute("data-live", ""), []);
  return <Context value={{ ...seat, act, drafts, unanswered }}>{children}</Context>;
}

export function useSeat(): SeatContext {
  const seat = use(Context);
  if (!seat) throw new Error("This component belongs inside a GameFrame.");
  return seat;
}
