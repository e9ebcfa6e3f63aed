import type { PendingClaim } from "@/lib/awards/queue";
import type { InputOf } from "@/lib/commands";

/** A claim as the GM's form holds it. */
export interface Judged {
  id: string;
  points: number;
  /** Whether the page shows an objection to it. */
  isDisputed: boolean;
  /** What it was paid, if it is back in the queue for an objection. */
  paid: number;
}

/** A claim starts at what it asks for, or at nothing if it is disputed or its words are gone. */
export function suggestedFor({ id, points, quote, objection, contested }: PendingClaim): Judged {
  const isSound = contested || (Boolean(quote) && objection === null);
  return {
    id,
    points: isSound ? points : 0,
    isDisputed: objection !== null,
    paid: contested ? points : 0,
  };
}

/** Points are paid only if the GM has had any objection in sight. */
export function toAnswer(all: Judged[]): InputOf<"judgeClaims"> {
  return {
    verdicts: all
      .filter(({ paid }) => !paid)
      .map(({ id, points, isDisputed }) => ({
        claimId: id,
        points,
        ifUndisputed: points > 0 && !isDisputed,
      })),
    rulings: all
      .filter(({ paid }) => paid)
      .map(({ id, points }) => ({ claimId: id, stands: points > 0 })),
  };
}
