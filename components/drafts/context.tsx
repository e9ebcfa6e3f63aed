"use client";

import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { seatRoute, useSeat } from "@/components/seat/context";
import type { Draft } from "@/lib/timeline/drafts";
import { createDraftStore, type DraftStore } from "./store";

const Context = createContext<DraftStore | null>(null);

interface DraftsProviderProps {
  /** The server's drafts, as they were when the page was rendered. */
  saved: Record<string, Draft>;
  children: ReactNode;
}

/** Holds the one draft store that all the page's text boxes share. It goes inside `SeatProvider`. */
export function DraftsProvider({ saved, children }: DraftsProviderProps) {
  const seat = useSeat();
  const [drafts] = useState(() =>
    createDraftStore(`vigil:${seat.userId}:${seat.gameId}:`, seatRoute(seat, "drafts")),
  );
  useEffect(() => drafts.connect(), [drafts]);
  useEffect(() => drafts.merge(saved), [drafts, saved]);
  return <Context value={drafts}>{children}</Context>;
}

export function useDraftStore(): DraftStore {
  const drafts = use(Context);
  if (!drafts) throw new Error("This component belongs inside a GameFrame.");
  return drafts;
}
