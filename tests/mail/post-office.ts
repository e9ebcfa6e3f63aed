import { sql } from "kysely";
import { afterAll, beforeAll, beforeEach, vi } from "vitest";
import type { Db } from "@/db/connection";
import { sceneOf } from "@/lib/game/loaded-game";
import { savePreferences, type MailPreferences } from "@/lib/mail/preferences/preferences";
import { drainOutbox, type DrainOptions } from "@/lib/mail/sending/drain";
import { ok } from "@/lib/platform/result";
import { addEntry, addPost } from "@/lib/transaction/entries";
import { queueMail } from "@/lib/transaction/game-transaction";
import { outboxRow, type Intent } from "@/lib/transaction/outbox-row";
import { transactUnseated } from "@/lib/transaction/transact";
import { testDatabase } from "../support/database";
import { gameInPlay, type Person } from "../support/game";
import { must, testServices } from "../support/services";
import { startSmtp, type TestSmtp } from "../support/smtp";

export const MINUTE = 60_000;
export const ORIGIN = "https://vigil.example";

/** One database and one real SMTP server for a test file. Call the result for a game to mail about. */
export function postOffice() {
  let db: Db;
  let smtp: TestSmtp;
  beforeAll(async () => {
    [db, smtp] = await Promise.all([testDatabase(), startSmtp()]);
  });
  afterAll(() => smtp.stop());
  beforeEach(async () => {
    await db.deleteFrom("games").execute();
    await db.deleteFrom("outbox").execute();
    smtp.accept();
    const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
    return () => log.mockRestore();
  });

  /** The game is in its first scene: Ana, Bo and Cy have the spotlight, and their mail is due. */
  return async function open(env: Record<string, string> = {}, title = "The Long Night") {
    const services = testServices(db, {
      AUTH_URL: ORIGIN,
      SMTP_URL: smtp.url.replace("//", "//vigil:password@"),
      ...env,
    });
    const game = await gameInPlay(services, { title });
    // The deal may have turned up a Joker, whose turn is no part of these tests.
    for (const who of [game.gm, game.ana, game.bo, game.cy]) while (await who.answer());
    const opening = (await game.table()).turns.map(({ id }) => id);
    await db
      .deleteFrom("outbox")
      .where(sql`intent ->> 'turnId'`, "not in", opening)
      .execute();

    const memberOf = async (who: Person) => (await who.reader()).memberId!;
    const turnOf = async (who: Person) =>
      (await game.table()).turns.find(({ seatId }) => seatId === who.seatId)!;

    /** Drains the outbox, and returns the mail that arrived because of it. */
    async function drain(options?: DrainOptions) {
      const before = smtp.received.length;
      await drainOutbox(services, options);
      return smtp.received.slice(before);
    }

    async function owe(who: Person | string, intent: Intent) {
      const to =
        typeof who === "string"
          ? { gameId: null, address: who }
          : { gameId: who.gameId, memberId: await memberOf(who) };
      await db
        .insertInto("outbox")
        .values(outboxRow(to, intent, services.now()))
        .execute();
    }

    /** A post by the GM that is owed to one player as a mention or, for them alone, as a whisper. */
    async function address(kind: "mention" | "whisper", who: Person, body: string) {
      const added = await transactUnseated(services, game.gameId, (tx) => {
        const [gm, seat] = [game.gm, who].map((each) =>
          tx.table.seats.find(({ id }) => id === each.seatId)!,
        );
        const postId = addPost(tx, gm!, { body, characterId: null });
        const audience =
          kind === "whisper"
            ? (["gm", `member:${seat!.member.id}`] as const)
            : (["table"] as const);
        const sceneId = sceneOf(tx.table, who.seatId)!.id;
        const entryId = addEntry(
          tx,
          { sceneId, thread: null, audience: [...audience] },
          { postId },
        );
        queueMail(tx, seat!, { kind, entryId });
        return ok(entryId);
      });
      return must(added);
    }

    return {
      ...game,
      db,
      smtp,
      services,
      drain,
      owe,
      memberOf,
      turnOf,
      mailFor: async (who: Person) =>
        (await drain()).filter((mail) => mail.recipients.includes(who.email)),
      /** Forgets the mail that the game's opening owes. */
      skipOpening: () => db.deleteFrom("outbox").execute(),
      whisper: (who: Person, body: string) => address("whisper", who, body),
      mention: (who: Person, body: string) => address("mention", who, body),
      remind: async (who: Person, isNudge = false) =>
        owe(who, { kind: "reminder", turnId: (await turnOf(who)).id, isNudge }),
      prefer: async (who: Person, wishes: Partial<MailPreferences>) =>
        must(
          await savePreferences(services, who.caller, {
            level: "all",
            timeZone: "UTC",
            quiet: null,
            digestHour: 8,
            ...wishes,
          }),
        ),
    };
  };
}
