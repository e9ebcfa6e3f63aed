"use client";

import { createContext, use, useEffect, useState, type ReactNode } from "react";
import type { Names } from "@/lib/engine/phrase";
import type { Result } from "@/lib/platform/result";
import type { Mentionable } from "@/lib/prose/parse-state";
import type { Draft } from "@/lib/timeline/drafts";
import { createDraftStore, type DraftStore } from "./draft-store/store";

interface SeatDetails {
  gameId: string;
  seatId: string;
  userId: string;
  ruleset: string;
  /** The story's language, for the `lang` of what people write. */
  language: string;
  names: Names;
  mentionable: Mentionable[];
}

type Act = (sent: {
  gameId: string;
  seatId: string;
  command: string;
  request: { key: string };
}) => Promise<Result<unknown>>;

interface SeatContext extends SeatDetails {
  act: Act;
  /** Shared by all the page's forms, through the hooks in components/drafts. */
  drafts: DraftStore;
}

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
  useEffect(() => drafts.connect(), [drafts]);
  useEffect(() => drafts.merge(saved), [drafts, saved]);
  // Marks the page as hydrated. Until then, app/styles/table.css dims and disables the forms.
  useEffect(() => document.documentElement.setAttribute("data-live", ""), []);
  return <Context value={{ ...seat, act, drafts }}>{children}</Context>;
}

export function useSeat(): SeatContext {
  const seat = use(Context);
  if (!seat) throw new Error("This component belongs inside a GameFrame.");
  return seat;
}
