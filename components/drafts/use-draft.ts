import { useSyncExternalStore } from "react";
import { useSeat } from "@/components/table/seat-context";

/** The seat's unsent text under a name. Every box that shares the name shares the text. */
export function useDraft(name: string): [string, (body: string) => void] {
  const { drafts, seatId } = useSeat();
  const key = `${seatId}:${name}`;
  const body = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.read(key),
    () => "",
  );
  return [body, (text) => drafts.write(key, text)];
}

export interface Outgoing {
  /** Reads a draft for sending. */
  take(name: string): string;
  /** Empties every draft that was taken, unless its writer has carried on typing since. */
  clear(): void;
}

/** Starts a submit's dealings with the drafts. Nothing is emptied until the server has it. */
export function useOutgoing(): () => Outgoing {
  const { drafts, seatId } = useSeat();
  return () => {
    const taken = new Map<string, string>();
    return {
      take(name) {
        const key = `${seatId}:${name}`;
        taken.set(key, drafts.read(key));
        return drafts.read(key);
      },
      clear() {
        for (const [key, body] of taken) if (drafts.read(key) === body) drafts.write(key, "");
      },
    };
  };
}
