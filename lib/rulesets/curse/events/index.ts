import type { CardEvent } from "./cards";
import type { ChallengeEvent } from "./challenges";
import type { PointEvent } from "./points";
import type { RemovalEvent } from "./removal";
import type { StoryEvent } from "./story";

/**
 * Stored for ever: add to these, and never change what an old one means. Each holds all that its
 * timeline entries say, because they are written from the event alone.
 */
export type Fact = StoryEvent | CardEvent | PointEvent | ChallengeEvent | RemovalEvent;

/** A fact, and the thread that it happened in, if any. */
export type CurseEvent = Fact & { thread?: string };

/** One function for each type of event. */
export type PerEvent<Event extends Fact, Rest extends unknown[], Result> = {
  [Type in Event["type"]]: (event: Extract<Event, { type: Type }>, ...rest: Rest) => Result;
};

/** Events that draw or reveal something whatever the secrets were. */
const REVEALING: ReadonlySet<Fact["type"]> = new Set([
  "cards-dealt",
  "card-turned",
  "card-fetched",
  "card-played",
  // It shows what the GM wrote beforehand, or that nothing was written.
  "challenge-resolved",
  "joker-found",
  "jokers-dealt",
  "gm-card-drawn",
  "gm-joker-drawn",
  "threshold-drawn",
  "notice-raised",
  "notice-answered",
  "suits-revealed",
  "hands-drawn",
  // Closing shows the GM's unplayed hand among the discards.
  "removal-closed",
  // The old text is overwritten, so there is nothing to go back to.
  "character-edited",
] satisfies Fact["type"][]);

export function reversible(event: CurseEvent): boolean {
  // Were only the gains that He noticed final, being refused would give the threshold away.
  if (event.type === "pool-changed") return event.amount < 0;
  return !REVEALING.has(event.type);
}
