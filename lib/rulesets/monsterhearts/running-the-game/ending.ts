import { listOf, say, type Phrase } from "@/lib/engine/phrase";
import { byMc } from "../core/handlers";
import { offer } from "../core/offers";
import type { State } from "../core/state";
import { strings } from "../core/wording";
import { voidRoll } from "../rolling/resolving";
import type { RunningTheGameHandlers, RunningTheGameOffer } from "./moves";

export const endingHandlers = {
  "end-story": byMc((context) => {
    const { rolls } = context.state;
    // Recorded first, so that the MC's closing post goes in the story and not in a voided roll's
    // thread.
    context.record({ type: "story-ended" });
    for (const roll of rolls) voidRoll(context, roll, true);
  }),
} satisfies RunningTheGameHandlers;

export const END_STORY: RunningTheGameOffer = offer(
  "story",
  "End the story",
  "table.ending",
  { type: "end-story" },
  [],
  {
    warning: ["This ends the game for everyone, and asks each of you for an epilogue."],
    narration: "Tell how it ends.",
  },
);

/** The book's last page: who still has a hold on whom. */
export function lastPage(state: State): { heading: string; lines: Phrase[] } | null {
  const lines = state.characters.flatMap(({ id }) => {
    const holds = state.strings
      .filter(({ by }) => by === id)
      .map(({ on, count }) => say`${strings(count)} on ${{ character: on }}`);
    return holds.length > 0 ? [say`${{ character: id }} holds ${listOf(holds)}.`] : [];
  });
  if (state.phase !== "over") return null;
  return {
    heading: "The final Strings",
    lines: lines.length > 0 ? lines : [["In the end, nobody had a hold on anybody."]],
  };
}
