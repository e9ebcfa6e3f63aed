import { openDatabase, type Db } from "../../db/connection";
import { migrationSetting, reasonFor } from "../launcher/migration-target.mjs";
import { checkDatabaseUrls, dataFolderFrom } from "../launcher/plan.mjs";
import { Problem } from "../launcher/project.mjs";

/** The database that the settings name. */
export interface Target {
  /** "embedded database", or "database at DATABASE_URL". */
  name: string;
  /** The data folder, if the database is the embedded one. */
  folder?: string;
  /** Connects, runs `work` and disconnects. A failure is reported as "Could not `verb` the …". */
  use<Value>(verb: string, work: (db: Db) => Promise<Value>): Promise<Value>;
}

export function findTarget(): Target {
  checkDatabaseUrls(process.env);
  const setting = migrationSetting(process.env);
  const url = setting && process.env[setting];
  const name = setting ? `database at ${setting}` : "embedded database";
  const folder = setting ? undefined : dataFolderFrom(process.env);
  const failedTo = (verb: string) => (error: unknown) => {
    throw new Problem(`Could not ${verb} the ${name}: ${reasonFor(error, url)}`);
  };
  return {
    name,
    folder,
    async use(verb, work) {
      // Unpooled URLs go through `pg` too: @vercel/postgres has no pool for them.
      const db = openDatabase({
        [setting === "POSTGRES_URL" ? "POSTGRES_URL" : "DATABASE_URL"]: url,
        VIGIL_DATA_DIR: folder,
      });
      try {
        await db
          .selectNoFrom((select) => select.lit(1).as("one"))
          .execute()
          .catch(failedTo(setting ? "reach" : "open"));
        return await work(db).catch(failedTo(verb));
      } finally {
        await db.destroy();
      }
    },
  };
}
