import { randomUUID } from "node:crypto";
import type { Db } from "@/db/connection";
import { seededRandom } from "@/lib/engine/random";
import type { Result } from "@/lib/platform/result";
import { readSettings } from "@/lib/platform/settings";

export const HOUR = 3_600_000;

/**
 * Services with a seeded deck and a clock that moves only when told.
 * Local mode unless `env` says.
 */
export function testServices(db: Db, env: Record<string, string> = {}, seed = 1) {
  let time = Date.parse("2030-03-04T12:00:00Z");
  return {
    db,
    settings: readSettings({
      AUTH_URL: "http://localhost:3000",
      AUTH_SECRET: "a secret for tests",
      VIGIL_LOCAL_KEY: "a key for tests",
      VIGIL_WRITES_PER_MINUTE: "100000",
      ...env,
    }),
    random: seededRandom(seed),
    now: () => new Date(time),
    advance: (milliseconds: number) => void (time += milliseconds),
    setTime: (iso: string) => void (time = Date.parse(iso)),
  };
}

export type TestServices = ReturnType<typeof testServices>;

/** The value of a result that has to succeed. */
export function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`Refused (${result.code}): ${result.message}`);
  return result.value;
}

export async function addUser(db: Db, name: string) {
  const id = randomUUID();
  const email = `${name.toLowerCase()}.${id.slice(0, 8)}@vigil.test`;
  await db.insertInto("User").values({ id, email }).execute();
  return { id, email };
}
