"use client";

import { createContext, use, useEffect, useMemo, useState, type ReactNode } from "react";
import type { Names } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import type { Mentionable } from "@/lib/prose/parse-state";
import type { Draft } from "@/lib/timeline/draft-record";
import { createDraftStore } from "./draft-store/store";
import { usePartStore, useRows } from "./parts/context";
import { DRAFT_ROWS } from "./parts/patch";
import type { Act, Sending } from "./send-command";
import { createUnanswered } from "./unanswered";
import { UnderWayProvider } from "./under-way";

export interface SeatDetails {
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
  /** The server's drafts, as they were when the page was rendered. The table's are among its parts. */
  drafts?: Record<string, Draft>;
  /** Without this, commands go through the table's parts. */
  act?: Act;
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
  const rows = useRows<[string, Draft]>(DRAFT_ROWS);
  useEffect(() => drafts.merge(saved ?? Object.fromEntries(rows)), [drafts, saved, rows]);
  // Marks the page as hydrated. Until then, app/styles/table.css dims and disables the forms.
  useEffect(() => document.documentElement.setAttribute("data-live", ""), []);
  const store = usePartStore();
  const send = act ?? store?.send;
  const value = useMemo(
    () => send && { ...seat, act: send, drafts, unanswered },
    [seat, send, drafts, unanswered],
  );
  return (
    <Context value={value ?? null}>
      {act ? children : <UnderWayProvider>{children}</UnderWayProvider>}
    </Context>
  );
}

export function useSeat(): SeatContext {
  const seat = use(Context);
  if (!seat) throw new Error("This component belongs inside a GameFrame.");
  return seat;
}
