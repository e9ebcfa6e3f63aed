import { randomUUID } from "node:crypto";
import { say } from "@/lib/engine/phrase";
import type { Scene } from "@/lib/game/loaded-game";
import { closeTurns, isTableTurn } from "@/lib/game/turns";
import { addEntry } from "./entries";
import type { GameTransaction } from "./game-transaction";

export async function addScene(
  tx: GameTransaction,
  details: Pick<Scene, "kind" | "title" | "chapter" | "castSeats">,
): Promise<Scene> {
  const { table } = tx;
  const scene: Scene = {
    id: randomUUID(),
    gameId: table.game.id,
    position: table.game.lastEntry + 1,
    pausedAt: null,
    closedAt: null,
    ...details,
  };
  await tx.db
    .insertInto("scenes")
    .values({ ...scene, castSeats: scene.castSeats && JSON.stringify(scene.castSeats) })
    .execute();
  table.scenes.push(scene);
  addEntry(
    tx,
    { sceneId: scene.id, thread: null },
    { fact: { says: say`${scene.title}`, weight: "scene" } },
  );
  return scene;
}

/**
 * Closes a scene and its spotlights. Spotlights in a conversation stay, since conversations outlive
 * their scene.
 */
export async function endScene(tx: GameTransaction, scene: Scene): Promise<void> {
  const { table } = tx;
  await tx.db.updateTable("scenes").set({ closedAt: tx.now }).where("id", "=", scene.id).execute();
  table.scenes = table.scenes.filter(({ id }) => id !== scene.id);
  closeTurns(
    table,
    (turn) => isTableTurn(turn, "spotlight") && turn.sceneId === scene.id && !turn.threadId,
  );
  tx.audiencesToRefresh.add("table");
}
