import type { Db } from "@/db/connection";
import { loadGame } from "@/lib/game/load-game";
import { seatOf } from "@/lib/game/loaded-game";
import { readPitch, type Pitch } from "@/lib/pitch/read-pitch";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { admissionProblem, characterOffered } from "./admission";
import { findInvitation, keepsSeat, type Invitation } from "./invitations";

export interface Welcome extends Pick<Invitation, "gameId" | "role" | "email"> {
  pitch: Pitch;
  isSeated: boolean;
  /** Whether the visitor is a spectator, who is invited to play. */
  isWatching: boolean;
  /** The character that comes with the seat, if it is an existing one. */
  character: string | null;
}

/** What the invitation's page may show of its game to someone who has not joined. */
export async function readWelcome(
  db: Db,
  token: string,
  userId?: string,
): Promise<Result<Welcome>> {
  const found = await findInvitation(db, token);
  if (!found.ok) return found;
  const { gameId, role, email } = found.value;
  const table = await loadGame(db, gameId);
  if (!table) return refuse("not-found", "That game is gone.");
  const seat = userId === undefined ? undefined : seatOf(table, userId);
  const isSeated = keepsSeat(seat, found.value);
  const problem = admissionProblem(table, found.value, userId);
  if (problem && !isSeated) return refuse("refused", problem);
  return ok({
    gameId,
    role,
    email,
    pitch: await readPitch(db, table),
    isSeated,
    isWatching: seat !== undefined && !isSeated,
    character: characterOffered(table, found.value),
  });
}
