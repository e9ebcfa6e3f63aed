import { Migrator } from "kysely";
import type { Db } from "./connection";
import { migrations } from "./migrations";

/** Applies the migrations that the database lacks, all or none, and returns their names. */
export async function migrate(db: Db): Promise<string[]> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });
  const { error, results = [] } = await migrator.migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error("Migration failed", { cause: error });
  return results.map((result) => result.migrationName);
}
