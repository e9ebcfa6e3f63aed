import type { Entry, Moment } from "@/lib/engine/entry";
import { pieceOf } from "./cards";
import type { Result, Tally } from "./challenge-state";

export const MOMENTS = {
  success: { tone: "good", title: "Success" },
  failure: { tone: "bad", title: "Failure" },
  effort: { tone: "good", title: "Done" },
  conceded: { tone: "bad", title: "Given up" },
  wick: { tone: "spark", title: "The Wick grows" },
  fullWick: { tone: "spark", title: "The Wick is full" },
  candle: { tone: "light", title: "A candle is lit" },
  curse: { tone: "dark", title: "The darkness is cursed" },
  loss: { tone: "dark", title: "A light goes out" },
  notice: { tone: "dark", title: "He has noticed" },
} as const satisfies Record<string, Moment>;

/** A Character Challenge's result. Older logs have no tally. */
export function resultMoment(result: Result | "conceded", tally?: Tally): Moment {
  if (!tally) return MOMENTS[result];
  const { cards, total, difficulty } = tally;
  const detail = difficulty === null ? `an effort of ${total}` : `${total} against ${difficulty}`;
  return { ...MOMENTS[result], detail, pieces: cards.map(pieceOf) };
}

/** Recognises the entries that were stored without their moment, by their rule and wording. */
export function momentOf(entry: Pick<Entry, "says" | "rule" | "weight">): Moment | undefined {
  const ending = String(entry.says.at(-1));
  switch (`${entry.rule} ${entry.weight}`) {
    case "between.notice beat":
      return MOMENTS.notice;
    case "choice.candle beat":
      return MOMENTS.candle;
    case "choice.curse beat":
      return MOMENTS.curse;
    case "choice.candle mechanic":
      return /Wick: (\d+) of \1\.$/.test(ending) ? MOMENTS.fullWick : MOMENTS.wick;
    case "challenge.play outcome":
      if (ending.endsWith(", and succeeds.")) return MOMENTS.success;
      return ending.endsWith(", and fails.") ? MOMENTS.failure : undefined;
  }
}
