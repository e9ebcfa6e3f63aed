import type { GuideProgress, OpenTurn } from "@/lib/game/loaded-game";
import { seatFor, stageOf, type Story } from "./story";

const X_CARD =
  "The X-card stops play, and nobody asks why. A real GM would now change course. This one is a script and can’t, so go on only if you want to.";
const EPILOGUE =
  "Everyone gets a last word. Write a line about what came after, or pass. Then the book is bound.";
const OFF_THE_PATH =
  "This is off the guided path, which is fine. Answer it, and the story goes on.";

/** The newcomer's open turns, with the one that the table shows first at the front. */
export function newcomersTurns(story: Story): OpenTurn[] {
  const { id } = seatFor(story, story.guide.newcomer);
  return story.table.turns
    .filter(({ seatId }) => seatId === id)
    .toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
}

/** What to tell the newcomer about their next turn. */
export function coachingFor(story: Story, wasPaused = false): GuideProgress["coaching"] {
  const { guide, progress } = story;
  const lessons = [...new Set(guide.beats.map(({ lesson }) => lesson))];
  const beat = guide.beats.find(({ name }) => name === progress.beat);
  const lesson = beat?.lesson ?? "";
  const kind = newcomersTurns(story)[0]?.kind ?? "";
  const usual = kind === "epilogue" ? EPILOGUE : beat?.coach(kind, stageOf(story));
  const line = wasPaused ? X_CARD : (usual ?? OFF_THE_PATH);
  return { lesson, number: lessons.indexOf(lesson) + 1, of: lessons.length, line };
}
