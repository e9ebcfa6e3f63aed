import type { Db } from "@/db/connection";
import { MAX_PLAYERS } from "@/lib/engine/limits";
import { gmOf, isOccupied, playersOf, type Game, type LoadedGame } from "@/lib/game/loaded-game";
import { USUAL_PACE, type PitchWords } from "./words";

/** All that a game says of itself to someone with no seat. It holds nothing from the story. */
export interface Pitch extends Pick<Game, "title" | "phase" | "turnHours"> {
  ruleset: { id: string; title: string; gmTitle: string };
  words: PitchWords;
  /** `null` while the GM's seat is empty. */
  gm: string | null;
  players: string[];
  freeSeats: number;
}

/** The GM's words, or those that the game started with. */
export async function readPitchWords(db: Db, { game, ruleset }: LoadedGame): Promise<PitchWords> {
  const written = await db
    .selectFrom("pitches")
    .select(["setting", "tone", "pace", "people", "expect"])
    .where("gameId", "=", game.id)
    .executeTakeFirst();
  const premise = ruleset.introduction?.premise ?? { setting: ruleset.pitch, tone: "", expect: "" };
  return written ?? { ...premise, pace: USUAL_PACE, people: "" };
}

/** A game's pitch. The caller decides who may see it. */
export async function readPitch(db: Db, table: LoadedGame): Promise<Pitch> {
  const { title, phase, turnHours } = table.game;
  const { ruleset } = table;
  const gm = gmOf(table);
  const players = playersOf(table);
  return {
    ...{ title, phase, turnHours },
    ruleset: { id: ruleset.id, title: ruleset.title, gmTitle: ruleset.gmTitle },
    words: await readPitchWords(db, table),
    gm: isOccupied(gm) ? gm.member.name : null,
    players: players.filter(isOccupied).map(({ member }) => member.name),
    freeSeats: ruleset.phase(table.state) === "over" ? 0 : MAX_PLAYERS - players.length,
  };
}
