import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { segmentsOf } from "@/lib/prose/segments";
import { jumble } from "@/scripts/fuzzer/inputs";

const PIECES = ["It ", "is. ", "No", "? ", "\n", "”", " she said", "3.5", "🕯️", "12 ".repeat(500)];

test.each(["word", "sentence"] as const)(
  "a long text has the same %ss as if read whole",
  (unit) => {
    const random = seededRandom(7);
    for (let run = 0; run < 20; run++) {
      const text = jumble(random, PIECES, 30, 10);
      const whole = new Intl.Segmenter("en", { granularity: unit }).segment(text);
      expect(segmentsOf(text, unit)).toEqual(
        Array.from(whole, ({ segment, index }) => ({ segment, index })),
      );
    }
  },
);
