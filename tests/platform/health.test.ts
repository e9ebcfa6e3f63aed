import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { GET as alive } from "@/app/api/alive/route";
import { GET as health } from "@/app/api/health/route";
import { databaseOver } from "@/db/connection";
import { withDiskGuard } from "@/db/disk-guard";
import { migrate } from "@/db/migrate";
import { startEmbedded } from "../support/database";

vi.stubEnv("AUTH_URL", "https://vigil.example.org");
vi.stubEnv("AUTH_SECRET", "s");
vi.stubEnv("SMTP_URL", "smtp://127.0.0.1");

test("the monitor's route never opens the database, and health fails while its disk is full", async () => {
  let free = 2 ** 30;
  const open = vi.fn(startEmbedded);
  const db = (globalThis.vigilDatabase = databaseOver(() => withDiskGuard(open, () => free)));

  const headers = { "x-forwarded-host": "vigil.example.org" };
  expect(await alive(new Request("http://127.0.0.1/api/alive", { headers })).json()).toEqual({
    ok: true,
    origin: "https://vigil.example.org",
    host: "vigil.example.org",
  });
  expect(open).not.toHaveBeenCalled();

  await migrate(db);
  expect((await health()).status).toBe(200);
  vi.spyOn(console, "error").mockImplementation(() => undefined);
  free = 0;
  const full = await health();
  expect([full.status, (await full.json()).error.message]).toEqual([
    503,
    "The database's disk is full.",
  ]);
  await sql`select from games`.execute(db);
  free = 2 ** 30;
  expect((await health()).status).toBe(200);
  await db.destroy();
});
