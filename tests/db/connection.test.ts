import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { database, openDatabase } from "@/db/connection";

test("every copy of the module shares one handle", async () => {
  const db = database();
  vi.resetModules();
  expect((await import("@/db/connection")).database()).toBe(db);
});

const DATABASE_URL = process.env.TEST_DATABASE_URL;

test.runIf(DATABASE_URL)(
  "on Vercel, a function waits for its idle connection to close",
  async () => {
    const waitUntil = vi.fn();
    vi.stubEnv("VERCEL_URL", "ours.vercel.app").stubEnv("VERCEL_REGION", "fra1");
    vi.stubGlobal(Symbol.for("@vercel/request-context"), { get: () => ({ waitUntil }) });
    const db = openDatabase({ DATABASE_URL });
    await sql`select`.execute(db).finally(() => db.destroy());
    expect(waitUntil).toHaveBeenCalled();
  },
);
