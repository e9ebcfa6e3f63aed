import { count } from "@/lib/engine/phrase";
import { refuse, type Refused } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { after, DAY } from "@/lib/platform/time";
import { refusalIfSiteFull } from "./storage";

/**
 * Why an account can't start another game. `services.db` must be the transaction that starts it. A
 * game counts for its first day whatever becomes of it, or starting and leaving would have no end.
 */
export async function refusalOfNewGame(
  services: Services,
  userId: string,
): Promise<Refused | null> {
  const { db, settings, now } = services;
  // Lock the account, or two starts at once could both pass the limit.
  await db.selectFrom("User").select("id").where("id", "=", userId).forNoKeyUpdate().execute();
  const { running } = await db
    .selectFrom("members")
    .innerJoin("seats", "seats.id", "members.seatId")
    .innerJoin("games", "games.id", "members.gameId")
    .select((eb) => eb.fn.count<number>("games.id").distinct().as("running"))
    .where("members.userId", "=", userId)
    .where("seats.role", "=", "gm")
    .where("games.kind", "=", "real")
    .where((eb) =>
      eb.or([
        eb("members.leftAt", "is", null).and("games.phase", "<>", "finished"),
        eb("games.createdAt", ">", after(now(), -DAY)),
      ]),
    )
    .executeTakeFirstOrThrow();
  if (running < settings.gamesPerAccount) return refusalIfSiteFull(services, "start another game");
  return refuse(
    "refused",
    `An account can run ${count(settings.gamesPerAccount, "game")} at a time. To make room, finish or leave one that is more than a day old.`,
  );
}
