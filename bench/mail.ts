import { copyGame } from "./copies";
import { moverFor } from "./people";
import type { Servers } from "./servers";
import { loadedGame } from "./story";
import { summarise, type Timing } from "./timing";

const WARM_UP = 5;
const MAILS = 30;

/**
 * Times from a move's response, which follows its commit, until the SMTP server has the mail for the
 * turn that the move opened. Each sample uses a new game, to avoid the minimum gap between mails.
 */
export async function timeMail(servers: Servers, origin: string, gameId: string): Promise<Timing> {
  const { services, smtp } = servers;
  const samples: number[] = [];
  for (const copy of await copyGame(services.db, gameId, WARM_UP + MAILS)) {
    const mover = await moverFor(services, [copy]);
    const { seats } = await loadedGame(services, copy);
    const addresses = seats.map(({ member }) => `${member.userId}@vigil.test`);
    const owed = services.db
      .selectFrom("outbox")
      .select("id")
      .where("gameId", "=", copy)
      .where((eb) => eb("dueAt", "=", eb.ref("createdAt")));
    let answered: number;
    let arrived: number | undefined;
    const mail = smtp
      .waitFor(({ recipients: [to = ""] }) => addresses.includes(to))
      .then(() => (arrived = performance.now()));
    // Mail for a turn that a player opened for themselves is delayed, so move until one is due.
    do {
      await (
        await mover(origin)
      )();
      answered = performance.now();
    } while (arrived === undefined && !(await owed.executeTakeFirst()));
    samples.push((await mail) - answered);
  }
  return summarise(samples.slice(WARM_UP));
}
