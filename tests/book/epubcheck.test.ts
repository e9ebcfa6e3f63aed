import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { tableEdition } from "@/lib/book/edition";
import type { LoadedGame } from "@/lib/game/loaded-game";
import type { Services } from "@/lib/platform/services";
import { ensureSample } from "@/lib/practice/sample";
import { testDatabase } from "../support/database";
import { folderWith } from "../support/folder";
import { testServices } from "../support/services";
import { awkwardGame } from "./awkward-game";
import { download } from "./support";

const jar = process.env.EPUBCHECK_JAR ?? "";

const STORIES: [string, (services: Services) => Promise<LoadedGame | null>][] = [
  ["the sample story", (services) => ensureSample(services, "curse")],
  ["a story with a picture, & and ‹", async (services) => (await awkwardGame(services)).table()],
];

// It needs Java, so `npm test` leaves it to `npm run test:release`, which names the jar.
describe.runIf(jar)("epubcheck", () => {
  test.each(STORIES)("finds nothing wrong with %s", async (_, play) => {
    const services = testServices(await testDatabase());
    const edition = tableEdition(services.db, (await play(services))!, true);
    const file = path.join(folderWith(), "story.epub");
    writeFileSync(file, await download(services, edition, "story.epub"));
    const checked = spawnSync(
      "java",
      ["-XX:TieredStopAtLevel=1", "-jar", jar, "--failonwarnings", file],
      {
        encoding: "utf8",
      },
    );
    expect(checked.stderr).toBe("");
    expect(checked.stdout).toContain("No errors or warnings detected");
    expect(checked.status).toBe(0);
  });
});
