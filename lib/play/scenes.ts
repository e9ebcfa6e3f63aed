import { z } from "zod";
import { label, MAX_PLAYERS, optionalLabel } from "@/lib/engine/limits";
import { castOf, playersOf, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { handSpotlight } from "@/lib/game/spotlight";
import { ok, refuse, type Refused, type Result } from "@/lib/platform/result";
import { postInStory } from "@/lib/timeline/write-post";
import { applyTableMove } from "@/lib/transaction/apply-move";
import { command, id, optionalBody } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { addScene, endScene } from "@/lib/transaction/scenes";
import { leftWhilePaused } from "@/lib/transaction/while-paused";

const MAX_OPEN_SCENES = 12;

const opening = z.object({
  title: label,
  chapter: optionalLabel.default(""),
  /** The default is every player. */
  cast: z.array(id).min(1, "needs at least one player").max(MAX_PLAYERS).optional(),
  body: optionalBody,
  /** The scenes that end as this one begins. */
  closes: z.array(id).max(50).default([]),
});

/** Opens a scene, perhaps as the start of a chapter, and hands its cast the spotlight. */
export const openScene = command({
  does: "open a scene",
  who: "playing",
  input: opening,
  run: beginScene,
});

export async function beginScene(
  tx: GameTransaction,
  me: Seat,
  input: z.output<typeof opening>,
): Promise<Result<{ sceneId: string }>> {
  const { table } = tx;
  const problem = me.role === "player" && sideSceneProblem(table, me, input);
  if (problem) return problem;
  if (table.game.phase !== "play") {
    const isEarly = table.game.phase === "setup";
    return refuse("refused", isEarly ? "Scenes open once set-up is done." : "The story is over.");
  }
  const players = playersOf(table).map((seat) => seat.id);
  if (input.cast?.some((seat) => !players.includes(seat))) {
    return refuse("refused", "Someone in that cast is no longer a player in this game.");
  }
  for (const sceneId of input.closes) {
    const closed = await close(tx, sceneId);
    if (!closed.ok) return closed;
  }

  const scene = await addScene(tx, {
    kind: "scene",
    title: input.title,
    chapter: input.chapter || null,
    castSeats:
      input.cast && players.some((seat) => !input.cast?.includes(seat)) ? input.cast : null,
  });
  const opened = await applyTableMove(tx, {
    type: "table/scene-opened",
    scene: scene.id,
    cast: scene.castSeats ?? undefined,
  });
  if (!opened.ok) return opened;
  if (input.body) {
    const posted = await postInStory(tx, me, { body: input.body, sceneId: scene.id });
    if (!posted.ok) return posted;
  }
  const cast = castOf(table, scene).flatMap((seat) => (seat === me && input.body ? [] : seat.id));
  handSpotlight(table, tx.now, cast, { sceneId: scene.id, thread: null });
  return ok({ sceneId: scene.id });
}

/**
 * Refuses a player's side scene unless they are in its cast, and it neither closes a scene nor
 * starts a chapter.
 */
function sideSceneProblem(
  table: LoadedGame,
  me: Seat,
  { cast, chapter, closes }: { cast?: string[]; chapter: string; closes: string[] },
): Refused | null {
  const { ruleset, scenes } = table;
  const onlyGm = (does: string): Refused =>
    refuse("forbidden", `Only the ${ruleset.gmTitle} can ${does}.`);
  if (!ruleset.sideScenes) return onlyGm("open a scene");
  if (chapter || closes.length > 0) return onlyGm("end a scene or begin a chapter");
  if (cast && !cast.includes(me.id))
    return refuse("refused", "A side scene needs you in its cast.");
  if (scenes.length < MAX_OPEN_SCENES) return leftWhilePaused(table, me);
  return refuse(
    "refused",
    `${MAX_OPEN_SCENES} scenes are open. Ask the ${ruleset.gmTitle} to end one.`,
  );
}

export const closeScene = command({
  does: "close a scene",
  who: "gm",
  input: z.object({ sceneId: id }),
  run: (tx, _me, { sceneId }) => close(tx, sceneId),
});

async function close(tx: GameTransaction, sceneId: string): Promise<Result> {
  const scene = tx.table.scenes.find(({ id, kind }) => id === sceneId && kind === "scene");
  if (!scene) return refuse("refused", "That scene has already closed.");
  await endScene(tx, scene);
  return applyTableMove(tx, { type: "table/scene-closed", scene: sceneId });
}
