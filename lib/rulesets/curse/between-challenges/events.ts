import type { ChallengeContext } from "../challenge/events";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Who } from "../core/state";

export type BetweenChallengeEvent =
  { type: "meditations-renewed" } | ({ type: "gateway-crossed"; into: boolean } & Who);

export type BetweenChallengeContext = MoveContext<
  BetweenChallengeEvent | RecordedBy<ChallengeContext>
>;
