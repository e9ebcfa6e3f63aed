import { expect, test } from "vitest";
import { inPlay } from "@/components/desk/kinds";
import { myTurns } from "@/components/table/my-turns";
import { toBlockData } from "@/components/timeline/block-data";
import { setupBlocks } from "@/components/timeline/setup-fold";
import { playPrepared } from "@/lib/desk/play";
import { seededRandom } from "@/lib/engine/random";
import { closeScene } from "@/lib/play/scenes";
import { takeReadyMade } from "@/lib/starters/take-ready-made";
import { testDatabase } from "../support/database";
import { testServices } from "../support/services";
import { starterGame } from "./support";

const services = testServices(await testDatabase());

/** This seed's first deal turns up a black Joker. */
const JOKER = 1;

async function dealt() {
  const game = await starterGame({ ...services, random: seededRandom(JOKER) }, "theatre-two");
  const ana = await game.join("Ana");
  await ana.do(takeReadyMade, { name: "Bernie Walsh" });
  const itemId = (await game.desk()).find(({ kind }) => kind === "scene")!.id;
  return { gm: game.gm, ana, itemId };
}

test("a mishap in the first deal waits for the first scene", async () => {
  const { gm, itemId } = await dealt();
  const kinds = async () => myTurns(await gm.seatView()).map(({ kind }) => kind);
  expect(await kinds()).toEqual(["lead", "narrate"]);
  await gm.do(playPrepared, { itemId });
  expect(await kinds()).toEqual(["narrate"]);
});

test("the character who ends set-up stays in sight until the first scene", async () => {
  const { gm, ana, itemId } = await dealt();
  async function inSight() {
    const blocks = toBlockData(await ana.seatView(), (await ana.page()).timeline.blocks, []);
    return JSON.stringify(blocks.slice(setupBlocks(blocks, false)));
  }
  expect(await inSight()).toContain("Her watch is pinned");
  expect(await inSight()).not.toContain("Fetch new bulbs");
  await gm.do(playPrepared, { itemId });
  expect(await inSight()).not.toContain("Her watch is pinned");
});

test("a prepared scene is at the GM's hand for as long as it is open", async () => {
  const { gm, ana, itemId } = await dealt();
  expect(inPlay(await gm.seatView())).toEqual([]);
  await gm.do(playPrepared, { itemId });
  const seatView = await gm.seatView();
  expect(inPlay(seatView)).toMatchObject([{ id: itemId }]);
  expect(inPlay(await ana.seatView())).toEqual([]);
  await gm.do(closeScene, { sceneId: seatView.sceneId });
  expect(inPlay(await gm.seatView())).toEqual([]);
});
