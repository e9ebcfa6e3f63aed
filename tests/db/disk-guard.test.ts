import { sql, type PostgresPool } from "kysely";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { databaseOver, openDatabase, QUERY_TIMEOUT_MS, type Db } from "@/db/connection";
import { RESERVED_BYTES, withDiskGuard } from "@/db/disk-guard";
import { DiskFullError } from "@/db/outages";
import { unavailable } from "@/lib/platform/unavailable";
import { emptyDatabaseOn } from "../support/database";

const server = process.env.TEST_DATABASE_URL;
const NO_SPACE = sql`do $$ begin raise exception using errcode = '53100'; end $$`;
const write = (db: Db) => sql`insert into notes values (1)`.execute(db);
const read = async (db: Db) => (await sql`table notes`.execute(db)).rows.length;

/** One session, like the embedded database's, on a disk whose free space the test sets. */
async function guarded() {
  const connectionString = await emptyDatabaseOn(server!);
  const disk = { free: RESERVED_BYTES, opened: 0, sent: 0, panics: false };
  async function open(): Promise<PostgresPool> {
    disk.opened++;
    const client = new pg.Client({ connectionString });
    await client.connect();
    onTestFinished(() => client.end());
    const query = (text: string, values: unknown[]) => {
      disk.sent++;
      const panic = Object.assign(new Error(), { severity: "PANIC", code: "53100" });
      return disk.panics ? Promise.reject(panic) : client.query(text, values);
    };
    return { connect: async () => ({ query, release() {} }) as never, end: async () => {} };
  }
  const db = databaseOver(() => withDiskGuard(open, () => disk.free));
  await sql`create table notes (n int)`.execute(db);
  return { db, disk };
}

const aMinuteLater = () => vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);

test.runIf(server)(
  "with little room, reading goes on and a write says that the disk is full",
  async () => {
    const { db, disk } = await guarded();
    await write(db);
    disk.free--;
    const error = await db
      .transaction()
      .execute(write)
      .catch((thrown: unknown) => thrown);
    vi.spyOn(console, "error").mockImplementation(() => undefined);
    expect(unavailable(error).message).toContain("disk is full");
    expect(await read(db)).toBe(1);
    disk.free++;
    await write(db);
    expect(await read(db)).toBe(2);
  },
);

test.runIf(server)("a quota, which free space doesn't show, stops writes for a while", async () => {
  const { db } = await guarded();
  await expect(NO_SPACE.execute(db)).rejects.toThrow(DiskFullError);
  await expect(write(db)).rejects.toThrow(DiskFullError);
  aMinuteLater();
  await write(db);
});

test.runIf(server)(
  "after a panic the session is left alone, and a new one opens when there is room",
  async () => {
    const { db, disk } = await guarded();
    const panicked = db.transaction().execute((trx) => {
      Object.assign(disk, { panics: true, sent: 0 });
      return write(trx);
    });
    await expect(panicked).rejects.toThrow(DiskFullError);
    await expect(read(db)).rejects.toThrow(DiskFullError);
    expect(disk).toMatchObject({ sent: 1, opened: 1 });
    disk.panics = false;
    aMinuteLater();
    expect([await read(db), disk.opened]).toEqual([0, 2]);
  },
);

test.runIf(server)("a Postgres server's full disk is called that too", async () => {
  const db = openDatabase({ DATABASE_URL: server }, QUERY_TIMEOUT_MS);
  onTestFinished(() => db.destroy());
  await expect(NO_SPACE.execute(db)).rejects.toThrow(DiskFullError);
});
