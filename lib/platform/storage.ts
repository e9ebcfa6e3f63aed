/** Where games are kept. */
export interface Storage {
  /** The setting that holds the database's URL, or null for the embedded database. */
  setting: "DATABASE_URL" | "POSTGRES_URL" | null;
  /** The data folder, which need not exist beside a Postgres server. */
  folder: string;
}

export function storageFrom(env: Record<string, string | undefined>): Storage {
  return {
    setting: (["DATABASE_URL", "POSTGRES_URL"] as const).find((name) => env[name]) ?? null,
    folder: env.VIGIL_DATA_DIR || ".vigil",
  };
}
