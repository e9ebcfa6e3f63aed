import type { Scene } from "@/lib/game/loaded-game";
import type { GameTransaction } from "@/lib/transaction/game-transaction";

/**
 * Stops the clocks of a scene's turns, those that open later too, and holds back their defaults.
 * It records nobody and adds nothing to the timeline: what to say is the caller's business.
 */
export async function pauseScene(tx: GameTransaction, scene: Scene): Promise<void> {
  await setPausedAt(tx, scene, scene.pausedAt ?? tx.now);
}

/** Gives each of a scene's turns the time that it had left. */
export async function resumeScene(tx: GameTransaction, scene: Scene): Promise<void> {
  await setPausedAt(tx, scene, null);
}

/** The clocks themselves follow in `settleTurns`. */
async function setPausedAt(
  tx: GameTransaction,
  { id }: Scene,
  pausedAt: Date | null,
): Promise<void> {
  await tx.db.updateTable("scenes").set({ pausedAt }).where("id", "=", id).execute();
  for (const scene of tx.table.scenes) if (scene.id === id) scene.pausedAt = pausedAt;
  tx.audiencesToRefresh.add("table");
}
