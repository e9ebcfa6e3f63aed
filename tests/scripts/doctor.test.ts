import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, readdirSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "@/db/embedded-lock";
import { CHECKS } from "@/lib/doctor/finding";
import { inProject } from "@/scripts/launcher/project.mjs";
import { cleanEnvironment } from "@/scripts/rig/instance";
import { freePort } from "@/scripts/rig/port";
import { folderWith } from "../support/folder";

async function doctor(folder: string, settings = {}) {
  const PORT = String(await freePort());
  const env = { ...cleanEnvironment(), PORT, VIGIL_DATA_DIR: folder, ...settings };
  const child = spawn(process.execPath, [inProject("bin/vigil.mjs"), "doctor"], { env });
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  for (const title of Object.values(CHECKS).slice(0, -1)) expect(printed).toContain(title);
  return { printed, status };
}

test("before a first start it fails, and makes no database and no secret", async () => {
  const folder = folderWith();
  const { printed, status } = await doctor(folder);
  expect(printed).toMatch(/FAIL +Database +There is no database in .*\n +To mend it: Start Vigil/);
  expect([status, readdirSync(folder)]).toEqual([1, []]);
});

test("a wrong setting is named, and its value is not shown", async () => {
  const { printed, status } = await doctor(folderWith(), { SMTP_URL: "me:hunter2@mail" });
  expect(printed).toMatch(/FAIL +Settings +SMTP_URL is not a URL/);
  expect(printed).not.toContain("hunter2");
  expect(status).toBe(1);
});

test("it keeps out of an embedded database that is in use", async () => {
  const folder = folderWith({ "postgres/PG_VERSION": "" });
  onTestFinished(await lockFolder(folder));
  expect((await doctor(folder)).printed).toContain(`Process ${process.pid} has the embedded`);
  expect(readdirSync(path.join(folder, "postgres"))).toEqual(["PG_VERSION"]);
});

test.runIf(process.getuid?.() === 0)(
  "as root, it keeps out of another user's database",
  async () => {
    const folder = folderWith({ "postgres/PG_VERSION": "" });
    chownSync(folder, 1, 1);
    expect((await doctor(folder)).printed).toContain("belongs to another user");
    expect(readdirSync(folder)).toEqual(["postgres"]);
  },
);
