import { Migrator, sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "@/db/migrate";
import { migrations } from "@/db/migrations";
import { testDatabase } from "../support/database";
import { run, wipe } from "./backup/support";

const db = await testDatabase();

test("the migration marks only the texts that are now rendered differently", async () => {
  onTestFinished(async () => void (await migrate(await wipe(db))));
  const provider = { getMigrations: async () => migrations };
  await new Migrator({ db: await wipe(db), provider }).migrateTo("0015-reading");
  await run(db, "alter table book_edits drop constraint book_edits_game_id_fkey");
  const changed = [">!a!<", "<SPOILER>a", "No.\nמי שם?", "*This quote is private.*", "Ask @Bo."];
  await sql`insert into book_edits (game_id, subject, bridge, prose_version)
    select gen_random_uuid(), gen_random_uuid(), unnest(${[...changed, "> Café! <grins>"]}::text[]), 1
  `.execute(db);

  await migrate(db);
  const stale = await db
    .selectFrom("bookEdits")
    .select("bridge")
    .where("proseVersion", "=", 0)
    .execute();
  expect(stale.map(({ bridge }) => bridge).sort()).toEqual(changed.sort());
});
