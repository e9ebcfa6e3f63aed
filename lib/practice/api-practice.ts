import { randomUUID } from "node:crypto";
import { loadGame } from "@/lib/game/load-game";
import type { Seat } from "@/lib/game/loaded-game";
import { standingReplyAddress } from "@/lib/mail/replies/reply-address";
import { ok, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { addSeatToken } from "@/lib/seats/tokens";
import { inTransaction } from "@/lib/transaction/transact";
import { startPractice } from "./start-practice";

/** Reserved by RFC 2606, so no mail to it can reach anyone. */
const DOMAIN = "practice.invalid";

export interface ScriptSeat extends Pick<Seat, "id" | "role"> {
  name: string;
  token: string;
  email: string;
  replyAddress: string;
}

/**
 * Starts a practice table for API clients. Every seat gets its own account, token and reply
 * address.
 */
export function startPracticeForScripts(
  outer: Services,
  ruleset: string,
): Promise<Result<{ gameId: string; seats: ScriptSeat[] }>> {
  return inTransaction(outer.db, async (db) => {
    const services = { ...outer, db };
    const host = await addAccount(services, "host");
    const started = await startPractice(services, host.id, ruleset);
    if (!started.ok) return started;
    const { gameId } = started.value;
    const seats: ScriptSeat[] = [];
    for (const seat of (await loadGame(db, gameId))?.seats ?? []) {
      seats.push(await giveAway(services, seat));
    }
    await deleteUnseatedAccounts(services);
    return ok({ gameId, seats });
  });
}

async function addAccount({ db }: Services, name: string): Promise<{ id: string; email: string }> {
  const id = randomUUID();
  const account = { id, email: `${name}.${id.replaceAll("-", "").slice(0, 12)}@${DOMAIN}` };
  await db.insertInto("User").values(account).execute();
  return account;
}

async function giveAway(services: Services, { id, role, member }: Seat): Promise<ScriptSeat> {
  const { id: userId, email } = await addAccount(services, role);
  await services.db.updateTable("members").set({ userId }).where("id", "=", member.id).execute();
  const { token } = await addSeatToken(services, { memberId: member.id, userId, name: "Practice" });
  const replyAddress = await standingReplyAddress(services, member.id);
  return { id, name: member.name, role, token, email, replyAddress };
}

/** Deletes practice accounts with no seat: the temporary host, and those of swept tables. */
async function deleteUnseatedAccounts({ db }: Services): Promise<void> {
  await db
    .deleteFrom("User")
    .where("email", "like", `%@${DOMAIN}`)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("members").select("members.id").whereRef("userId", "=", "User.id"))),
    )
    .execute();
}
