import { z } from "zod";
import { advancesChapter } from "./advances";
import type { EventStamp } from "./core/context";
import { deskChapter } from "./desk";
import { experienceChapter } from "./experience";
import { harmChapter } from "./harm";
import { requestsChapter } from "./requests";
import { rollingChapter } from "./rolling";
import { runningTheGameChapter } from "./running-the-game";
import { setupChapter } from "./setup";
import { sexMovesChapter } from "./sex-moves";
import { sheetChapter } from "./sheet";
import { stringsChapter } from "./strings";

/**
 * Every chapter of the rules. A chapter imports only those on lower lines here:
 *
 *   running-the-game
 *   advances
 *   desk
 *   strings, harm, sex-moves, requests
 *   setup, rolling
 *   experience
 *   sheet
 *   core, and below it the data: reference, rulebook, skins
 *
 * The array's order shows in the API, which lists every type of move when it refuses an unknown
 * one.
 */
export const chapters = [
  setupChapter,
  requestsChapter,
  rollingChapter,
  stringsChapter,
  sheetChapter,
  harmChapter,
  sexMovesChapter,
  experienceChapter,
  advancesChapter,
  deskChapter,
  runningTheGameChapter,
] as const;

type AnyChapter = (typeof chapters)[number];
type MoveSchema = AnyChapter["moves"][number];

const schemas = chapters.flatMap((chapter): MoveSchema[] => chapter.moves);
export const moves = z.discriminatedUnion("type", schemas as [MoveSchema, ...MoveSchema[]]);

export type Move = z.output<MoveSchema>;
/** A move as it may be sent, with its defaults left out. */
export type SentMove = z.input<MoveSchema>;

type KeyOfAny<Tables> = Tables extends unknown ? keyof Tables : never;
/** One table with the entries of each of `Tables`. */
type Merged<Tables> = { [Key in KeyOfAny<Tables>]: Extract<Tables, Record<Key, unknown>>[Key] };
type AllEvolvers = Merged<AnyChapter["evolvers"]>;

/**
 * Every event that some chapter evolves. Events are stored for ever, so none may change meaning.
 */
export type Event = Parameters<AllEvolvers[keyof AllEvolvers]>[0] & EventStamp;

/** Merges the same table of every chapter into one: `merged("handlers")`. */
export function merged<Name extends Exclude<keyof AnyChapter, "moves" | "setupMoves">>(
  name: Name,
): Merged<AnyChapter[Name]> {
  return Object.assign({}, ...chapters.map((chapter) => chapter[name]));
}
