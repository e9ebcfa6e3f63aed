import type { Effect, Outcome } from "./schema";

export function outcome(text: string, ...effects: Effect[]): Outcome {
  return { text, effects };
}
