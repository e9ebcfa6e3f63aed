import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { ensureSample } from "@/lib/commands/play-script-sample";
import type { Table } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { tableEdition } from "@/lib/story/edition";
import { testDatabase } from "../support/database";
import { folderWith } from "../support/folder";
import { testWorld } from "../support/world";
import { awkwardGame } from "./awkward-game";
import { download } from "./support";

const jar = process.env.EPUBCHECK_JAR ?? "";

const STORIES: [string, (world: World) => Promise<Table | null>][] = [
  ["the sample story", (world) => ensureSample(world, "curse")],
  ["a story with a picture, & and ‹", async (world) => (await awkwardGame(world)).table()],
];

// It needs Java, so `npm test` leaves it to `.ci/run`, which names the jar.
describe.runIf(jar)("epubcheck", () => {
  test.each(STORIES)("finds nothing wrong with %s", async (_, play) => {
    const world = testWorld(await testDatabase());
    const edition = tableEdition(world.db, (await play(world))!, true);
    const file = path.join(folderWith(), "story.epub");
    writeFileSync(file, await download(world, edition, "story.epub"));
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
