import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/db/connection";
import { lockFolder } from "@/db/embedded-lock";
import { QUICK_WASM } from "@/scripts/launcher/wasm.mjs";
import { folderWith } from "../support/folder";

const IN_USE = "is using the data folder";

/** Runs `code` in a process that then stays alive. */
async function otherProcess(code: string) {
  const script = `${code}; console.log("ready"); process.stdin.resume();`;
  const args = [...QUICK_WASM, "--import", "tsx", "--input-type=module", "-e", script];
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return child;
}

test("a folder is refused while its owner lives, and opens with its rows after a kill", async () => {
  const env = { VIGIL_DATA_DIR: folderWith() };
  const owner = await otherProcess(`
    import { sql } from "kysely";
    import { openDatabase } from "./db/connection.ts";
    await sql.raw("create table kept as select 7 as n").execute(openDatabase(${JSON.stringify(env)}))`);
  const db = openDatabase(env);
  const read = () => sql`select n from kept`.execute(db);

  await expect(read()).rejects.toThrow(`Another Vigil (process ${owner.pid})`);
  owner.kill("SIGKILL");
  await once(owner, "exit");
  expect((await read()).rows).toEqual([{ n: 7 }]);

  await db.destroy();
  expect(readdirSync(path.join(env.VIGIL_DATA_DIR, "lock"))).toEqual([]);
});

test.skipIf(process.platform === "win32")("a suspended process keeps its lock", async () => {
  const folder = folderWith();
  const owner = await otherProcess(`
    import { lockFolder } from "./db/embedded-lock.ts";
    await lockFolder(${JSON.stringify(folder)})`);
  owner.kill("SIGSTOP");
  await expect(lockFolder(folder)).rejects.toThrow(IN_USE);
});

test("of several that ask at once, never more than one gets the lock", async () => {
  const folder = folderWith();
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(folder)));
  const unlocks = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  expect(unlocks).toHaveLength(1);
  await unlocks[0]!();
});

test("a folder too deep to hold a socket is locked all the same", async () => {
  const folder = path.join(folderWith(), "deep".repeat(30));
  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow(IN_USE);
  await unlock();
  onTestFinished(await lockFolder(folder));
});

test("nothing is opened during a build", async () => {
  const VIGIL_DATA_DIR = path.join(folderWith(), "data");
  const db = openDatabase({ VIGIL_DATA_DIR, NEXT_PHASE: "phase-production-build" });
  await expect(sql`select 1`.execute(db)).rejects.toThrow("during the build");
  expect(existsSync(VIGIL_DATA_DIR)).toBe(false);
});
