import { useMemo } from "react";
import { useSeat } from "@/components/seat/context";

/** Enough for two Challenges: one being narrated, and the next. */
const KEPT = 60;

interface Seen {
  has(fact: string): boolean;
  add(facts: string[]): void;
}

/**
 * What this seat has been shown of one Removal Challenge, in this browser. Where storage is
 * forbidden, everything is new at each visit.
 */
export function useSeen(removal: string): Seen {
  const { userId, seatId } = useSeat();
  return useMemo(() => {
    const key = `vigil:${userId}:seen:${seatId}`;
    const named = (fact: string): string => `${removal}:${fact}`;
    function read(): string[] {
      try {
        return localStorage.getItem(key)?.split(" ") ?? [];
      } catch {
        return [];
      }
    }
    return {
      has: (fact) => read().includes(named(fact)),
      add(facts) {
        const all = [...new Set([...read(), ...facts.map(named)])];
        try {
          localStorage.setItem(key, all.slice(-KEPT).join(" "));
        } catch {
          // The board is played back again next time.
        }
      },
    };
  }, [userId, seatId, removal]);
}
