import { randomUUID } from "node:crypto";
import { say } from "@/lib/engine/phrase";
import type { Scene } from "@/lib/games/table";
import { closeTurns, isTableTurn } from "@/lib/games/turns";
import type { Change } from "./change";
import { addEntry } from "./entries";

export async function addScene(
  change: Change,
  details: Pick<Scene, "kind" | "title" | "chapter" | "castSeats">,
): Promise<Scene> {
  const { table } = change;
  const scene: Scene = {
    id: randomUUID(),
    gameId: table.game.id,
    position: table.game.lastEntry + 1,
    pausedAt: null,
    closedAt: null,
    ...details,
  };
  await change.db
    .insertInto("scenes")
    .values({ ...scene, castSeats: scene.castSeats && JSON.stringify(scene.castSeats) })
    .execute();
  table.scenes.push(scene);
  addEntry(
    change,
    { sceneId: scene.id, thread: null },
    { fact: { says: say`${scene.title}`, weight: "scene" } },
  );
  return scene;
}

/** A conversation outlives its scene, so only the scene's own spotlight goes out with it. */
export async function endScene(change: Change, scene: Scene): Promise<void> {
  const { table } = change;
  await change.db
    .updateTable("scenes")
    .set({ closedAt: change.now })
    .where("id", "=", scene.id)
    .execute();
  table.scenes = table.scenes.filter(({ id }) => id !== scene.id);
  closeTurns(
    table,
    (turn) => isTableTurn(turn, "spotlight") && turn.sceneId === scene.id && !turn.threadId,
  );
  change.stirred.add("table");
}
