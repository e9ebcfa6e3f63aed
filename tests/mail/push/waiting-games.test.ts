import { expect, test } from "vitest";
import { readMyTurns } from "@/lib/accounts/my-games";
import { readWaitingGames } from "@/lib/game/waiting-games";
import { HOUR } from "@/lib/platform/time";
import { closeScene } from "@/lib/play/scenes";
import { playXCard } from "@/lib/safety/x-card";
import { createGame } from "@/lib/seats/create-game";
import { writePost } from "@/lib/timeline/write-post";
import { must } from "../../support/services";
import { pushOffice } from "./support";

const open = pushOffice();

test("a turn that outlives a scene closed under the X-card still waits", async () => {
  const { db, gameId, gm, ana, sceneId } = await open();
  await gm.move("challenge-group");
  await ana.do(playXCard, {});
  expect(await readWaitingGames(db, ana.userId)).toEqual([]);
  await gm.do(closeScene, { sceneId });
  expect(await readMyTurns(db, ana.userId)).toMatchObject([{ gameId }]);
  expect(await readWaitingGames(db, ana.userId)).toMatchObject([{ id: gameId }]);
});

test("the games that wait for someone leave out paused turns, and end with the last played", async () => {
  const { db, services, gameId, gm, ana } = await open();
  const waiting = async () => (await readWaitingGames(db, ana.userId)).map(({ title }) => title);
  services.advance(HOUR);
  must(await createGame(services, ana.userId, { ruleset: "curse", title: "Another", name: "A" }));
  expect(await waiting()).toEqual(["The Long Night", "Another"]);
  expect((await ana.page()).waitingGames).toEqual(await readWaitingGames(db, ana.userId));
  expect(await readWaitingGames(db, gm.userId)).not.toContainEqual(
    expect.objectContaining({ title: "Another" }),
  );

  services.advance(HOUR);
  await ana.do(writePost, { body: "Psst.", whisperTo: [gm.seatId] });
  expect(await waiting()).toEqual(["Another", "The Long Night"]);
  await db
    .updateTable("scenes")
    .set({ pausedAt: new Date() })
    .where("gameId", "=", gameId)
    .execute();
  expect(await waiting()).toEqual(["Another"]);
});
