import { z } from "zod";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { characterOf, type LoadedGame, type Seat, type Thread } from "./loaded-game";

/**
 * "narrator", or a character's id. The default is a player's character, or the narrator for the GM.
 * For the narration of an outcome, see `speakerOf` in lib/transaction/append-entries.ts.
 */
export const voice = z.string().max(120).optional();

/** The character that a seat's post is in the voice of; `null` for the narrator. */
export function speakerFor(
  table: LoadedGame,
  me: Seat,
  wanted?: string,
  thread: Thread | null = null,
): Result<string | null> {
  if (wanted === undefined) return ok(usualVoiceIn(table, thread, characterOf(table, me.id)));
  if (wanted === "narrator") return ok(null);
  const speaker = table.ruleset.cast(table.state).find(({ id }) => id === wanted);
  return speaker?.seat === (me.role === "gm" ? null : me.id)
    ? ok(wanted)
    : refuse("refused", "You can't speak as that character. Choose another voice.");
}

/** The default voice in a thread. The dead don't mourn, so in a conversation theirs is the narrator. */
export function usualVoiceIn(
  table: LoadedGame,
  thread: Thread | null,
  character: string | null,
): string | null {
  if (!thread?.about) return character;
  const cast = table.ruleset.cast(table.state);
  return cast.some(({ id, fate }) => id === character && fate === "present") ? character : null;
}
