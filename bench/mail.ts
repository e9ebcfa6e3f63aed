import { copyGame } from "./copies";
import { moverFor } from "./people";
import type { Stand } from "./stand";
import { tableAt } from "./story";
import { summarise, type Timing } from "./timing";

const WARM_UP = 5;
const MAILS = 30;

/**
 * From the answer to a move, which follows its commit, until the SMTP server has the mail of the
 * turn that it opened. Each game gives one, since a second would wait out the gap between mails.
 */
export async function timeMail(stand: Stand, origin: string, gameId: string): Promise<Timing> {
  const { services, smtp } = stand;
  const samples: number[] = [];
  for (const copy of await copyGame(services.db, gameId, WARM_UP + MAILS)) {
    const mover = await moverFor(services, [copy]);
    const { seats } = await tableAt(services, copy);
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
    // A turn that someone causes themselves is mailed only if they leave it.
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
