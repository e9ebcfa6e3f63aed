import { z } from "zod";
import { betweenPointsChapter } from "./between-points";
import { bidsChapter } from "./bids";
import { cardsChapter } from "./cards";
import { challengeChapter } from "./challenge";
import { charactersChapter } from "./characters";
import type { Chapter, MoveSchema } from "./core/chapter";
import type { InThread, MoveContext } from "./core/context";
import { essentialChoiceChapter } from "./essential-choice";
import { jokersChapter } from "./jokers";
import { memoryChapter } from "./memory";
import { narrationChapter } from "./narration";
import { removalChapter } from "./removal";
import { requestsChapter } from "./requests";
import { runningTheGameChapter } from "./running-the-game";
import { setupChapter } from "./setup";
import { theBetweenChapter } from "./the-between";

/**
 * Every chapter of the rules. A chapter imports only those on lower lines here:
 *
 *   setup, running-the-game
 *   removal, the-between
 *   challenge, characters, essential-choice
 *   jokers
 *   cards
 *   memory
 *   between-points, bids, narration, requests
 *   core
 */
export const chapters = [
  setupChapter,
  requestsChapter,
  charactersChapter,
  narrationChapter,
  challengeChapter,
  cardsChapter,
  removalChapter,
  bidsChapter,
  memoryChapter,
  betweenPointsChapter,
  theBetweenChapter,
  jokersChapter,
  essentialChoiceChapter,
  runningTheGameChapter,
] as const;

type PartsOf<One> =
  One extends Chapter<infer Move, infer Event, never> ? { move: Move; event: Event } : never;
type Parts = PartsOf<(typeof chapters)[number]>;

export type CurseMove = Parts["move"];

/**
 * Events are stored for ever: add new ones, and never change what an old one means. An event holds
 * everything that its timeline entries say.
 */
export type CurseEvent = InThread<Parts["event"]>;

type Whole = Chapter<CurseMove, Parts["event"], MoveContext<CurseEvent>>;

/** One of the chapters' tables, such as their handlers, merged into one for the whole game. */
export function merged<Key extends Exclude<keyof Whole, "moves">>(key: Key): Whole[Key] {
  return Object.assign({}, ...chapters.map((chapter) => chapter[key]));
}

type Schema = MoveSchema<CurseMove>;

export const moves: z.ZodType<CurseMove> = z.discriminatedUnion(
  "type",
  chapters.flatMap<Schema>((chapter) => chapter.moves) as [Schema, ...Schema[]],
);
