import type { Scene } from "@/lib/games/table";
import type { Change } from "./change";

/**
 * Stops the clocks of a scene's turns, those that open later too, and holds back their defaults.
 * It records nobody and adds nothing to the timeline: what to say is the caller's business.
 */
export async function pauseScene(change: Change, scene: Scene): Promise<void> {
  await setPausedAt(change, scene, scene.pausedAt ?? change.now);
}

/** Gives each of a scene's turns the time that it had left. */
export async function resumeScene(change: Change, scene: Scene): Promise<void> {
  await setPausedAt(change, scene, null);
}

/** The clocks themselves follow in `settleTurns`. */
async function setPausedAt(change: Change, { id }: Scene, pausedAt: Date | null): Promise<void> {
  await change.db.updateTable("scenes").set({ pausedAt }).where("id", "=", id).execute();
  for (const scene of change.table.scenes) if (scene.id === id) scene.pausedAt = pausedAt;
  change.stirred.add("table");
}
