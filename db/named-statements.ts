import { createHash } from "node:crypto";
import type { PostgresPool, PostgresPoolClient } from "kysely";

/**
 * Starts the SQL of a query that Postgres should plan once per connection. The mark is in the text
 * because Next's bundles share one pool, but each has its own copy of this module.
 */
export const PREPARED_MARK = "/* prepared */ ";

type Client = PostgresPoolClient & { processID?: number | null; isEmbedded?: boolean };

/**
 * Whether the client reaches Postgres without a pooler. A pooler gives each transaction to any
 * server process, which may not have the named statement. It can be recognised by the made-up
 * process id that it reports when a client connects.
 */
async function isDirect(client: Client): Promise<boolean> {
  if (client.isEmbedded) return true;
  if (!client.processID) return false;
  const { rows } = await client.query<{ pid: number }>("select pg_backend_pid() as pid", []);
  return rows[0]?.pid === client.processID;
}

/** Wraps a pool so that marked queries are sent as named statements, unless a pooler is in use. */
export function withNamedStatements(pool: PostgresPool): PostgresPool {
  const names = new Map<string, string>();
  let canName: boolean | undefined;

  function named(text: string): string | { name: string; text: string } {
    if (!text.startsWith(PREPARED_MARK)) return text;
    // The name is a hash of the SQL, so that two Kysely instances on one session agree on it.
    const name = names.get(text) ?? `vigil_${createHash("sha1").update(text).digest("hex")}`;
    names.set(text, name);
    return { name, text };
  }

  return {
    end: () => pool.end(),
    async connect() {
      const client: Client = await pool.connect();
      try {
        canName ??= await isDirect(client);
      } catch (error) {
        client.release();
        throw error;
      }
      if (!canName) return client;
      // Kysely's type for a client has only the form of `query` that takes a string.
      const query = (text: string, values: unknown[]) =>
        client.query(named(text) as string, values);
      return { query: query as Client["query"], release: () => client.release() };
    },
  };
}
