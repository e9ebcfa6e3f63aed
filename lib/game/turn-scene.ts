import type { SeatView, TurnView } from "./seat-view";

/** The suffix ", in “The cellar”" for a turn's task. It is empty unless several scenes are open. */
export function inScene({ scenes }: SeatView, { sceneId }: TurnView): string {
  const scene = scenes.length > 1 && scenes.find(({ id }) => id === sceneId);
  return scene ? `, in “${scene.title}”` : "";
}
