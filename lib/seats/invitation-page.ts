import type { Db } from "@/db/connection";
import { loadGame } from "@/lib/game/load-game";
import { seatOf } from "@/lib/game/loaded-game";
import { readPitch, type Pitch } from "@/lib/pitch/read-pitch";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { findInvitation, invitationProblem, keepsSeat, type Invitation } from "./invitations";

export interface Welcome extends Pick<Invitation, "gameId" | "role" | "email"> {
  pitch: Pitch;
  isSeated: boolean;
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
  const isSeated = userId !== undefined && keepsSeat(seatOf(table, userId), found.value);
  const problem = invitationProblem(found.value);
  if (problem && !isSeated) return refuse("refused", problem);
  return ok({ gameId, role, email, pitch: await readPitch(db, table), isSeated });
}
