import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { linesOf, writeWithChecksum } from "@/db/backup/file";
import { openBackup } from "@/db/backup/restore";
import { folderWith } from "../../support/folder";

const HEADER = {
  vigil: "backup",
  format: 1,
  release: "0.1.0",
  madeAt: "2030-03-04T12:00:00.000Z",
  migrations: ["0001-accounts"],
};

async function backupFile(header: object = {}, ...more: string[]) {
  const file = path.join(folderWith(), "kept");
  async function* text() {
    for (const line of [JSON.stringify({ ...HEADER, ...header }), ...more]) yield `${line}\n`;
  }
  await writeWithChecksum(file, text());
  return file;
}

test("a backup is private, and plain gzip to any other tool", async () => {
  const file = await backupFile();
  expect(await openBackup(file)).toEqual({ ...HEADER, file });
  expect(gunzipSync(readFileSync(file)).toString()).toMatch(/^{"vigil".*\n{"sha256":"\w{64}"}\n$/);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a line is whole, however long and whatever is in it", async () => {
  const long = `["${"𝄞\u2028é\u0085".repeat(20_000)}"]`;
  const lines = [];
  for await (const line of linesOf(await backupFile({}, long, "[]"))) lines.push(line);
  expect(lines.slice(1, -1)).toEqual([long, "[]"]);
});

test("a change to any byte is refused, and so is a cut at any length", async () => {
  const file = await backupFile();
  const whole = readFileSync(file);
  for (let at = 0; at < whole.length; at++) {
    const flipped = Buffer.from(whole);
    flipped[at]! ^= 1 << (at % 8);
    for (const bytes of [flipped, whole.subarray(0, at)]) {
      writeFileSync(file, bytes);
      await expect(openBackup(file), `at ${at}`).rejects.toThrow(/^It is (damaged|empty|not a V)/);
    }
  }
});

test.each<[string, (whole: Buffer) => Buffer | string, string]>([
  ["emptied", () => "", "It is empty."],
  ["replaced by SQL", () => "create table games ();", "It is not a Vigil backup."],
  ["replaced by another archive", () => gzipSync("{}\n"), "It is not a Vigil backup."],
  ["cut at its checksum", (whole) => whole.subarray(0, -101), "It is damaged"],
  ["added to", (whole) => Buffer.concat([whole, Buffer.from("\n")]), "It is damaged"],
  ["doubled", (whole) => Buffer.concat([whole, whole]), "It is damaged"],
  ["unpacked", (whole) => gunzipSync(whole), "It has been unpacked."],
  ["packed again", (whole) => gzipSync(gunzipSync(whole)), "It is damaged"],
])("one that was %s is refused", async (_name, change, message) => {
  const file = await backupFile();
  writeFileSync(file, change(readFileSync(file)));
  await expect(openBackup(file)).rejects.toThrow(message);
});

test.each([
  [{ format: 2 }, "It is in format 2, from a newer Vigil"],
  [
    { release: "9.0.0", migrations: ["9999-later"] },
    "a newer Vigil (9.0.0, with the migration 9999",
  ],
])("one with %j is refused as too new", async (header, message) => {
  await expect(openBackup(await backupFile(header))).rejects.toThrow(message);
});

test("a backup that breaks off leaves the last one as it was, and nothing else", async () => {
  const file = await backupFile();
  const before = readFileSync(file);
  async function* failing() {
    yield "half";
    throw new Error("The connection was lost.");
  }
  await expect(writeWithChecksum(file, failing())).rejects.toThrow("The connection was lost.");
  expect(readFileSync(file)).toEqual(before);
  expect(readdirSync(path.dirname(file))).toEqual(["kept"]);
});
