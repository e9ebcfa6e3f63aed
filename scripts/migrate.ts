// `npm run migrate`: brings the database up to date. The launcher runs it at every start.
import { openDatabase } from "../db/connection";
import { migrate } from "../db/migrate";
import { loadEnvFiles } from "./launcher/env-files.mjs";
import { migrationSetting, reasonFor } from "./launcher/migration-target.mjs";
import { checkDatabaseUrls } from "./launcher/plan.mjs";
import { command, Problem } from "./launcher/project.mjs";

await command(async () => {
  loadEnvFiles();
  checkDatabaseUrls(process.env);
  const setting = migrationSetting(process.env);
  const url = setting && process.env[setting];
  const name = setting ? `database at ${setting}` : "embedded database";
  // Unpooled URLs go through `pg` too: @vercel/postgres has no pool for them.
  const db = openDatabase({
    [setting === "POSTGRES_URL" ? "POSTGRES_URL" : "DATABASE_URL"]: url,
    VIGIL_DATA_DIR: process.env.VIGIL_DATA_DIR,
  });
  const failedTo = (verb: string) => (error: unknown) => {
    throw new Problem(`Could not ${verb} the ${name}: ${reasonFor(error, url)}`);
  };

  console.log(`Preparing the ${name}…`);
  try {
    await db
      .selectNoFrom((select) => select.lit(1).as("one"))
      .execute()
      .catch(failedTo(setting ? "reach" : "open"));
    const applied = await migrate(db).catch(failedTo("migrate"));
    for (const migration of applied) console.log(`Applied the migration ${migration}.`);
  } finally {
    await db.destroy();
  }
});
