import type { ChallengeContext } from "../challenge/events";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Who } from "../core/state";

export type TheBetweenEvent =
  { type: "meditations-renewed" } | ({ type: "gateway-crossed"; into: boolean } & Who);

export type TheBetweenContext = MoveContext<TheBetweenEvent | RecordedBy<ChallengeContext>>;
