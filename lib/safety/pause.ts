import type { Scene } from "@/lib/game/loaded-game";
import type { GameTransaction } from "@/lib/transaction/game-transaction";

/**
 * Stops the clocks of a scene's turns, including those that open later, and suspends their
 * defaults. It adds nothing to the timeline: the caller does that.
 */
export async function pauseScene(tx: GameTransaction, scene: Scene): Promise<void> {
  await setPausedAt(tx, scene, scene.pausedAt ?? tx.now);
}

/** Gives each of a scene's turns the time that it had left. */
export async function resumeScene(tx: GameTransaction, scene: Scene): Promise<void> {
  await setPausedAt(tx, scene, null);
}

/** `settleTurns` stops or restarts the clocks afterwards. */
async function setPausedAt(
  tx: GameTransaction,
  { id }: Scene,
  pausedAt: Date | null,
): Promise<void> {
  await tx.db.updateTable("scenes").set({ pausedAt }).where("id", "=", id).execute();
  for (const scene of tx.table.scenes) if (scene.id === id) scene.pausedAt = pausedAt;
  tx.audiencesToRefresh.add("table");
}
