import type { SeatView, TurnView } from "./seat-view";

/** ", in “The cellar”", while several scenes run and two turns could otherwise read alike. */
export function inScene({ scenes }: SeatView, { sceneId }: TurnView): string {
  const scene = scenes.length > 1 && scenes.find(({ id }) => id === sceneId);
  return scene ? `, in “${scene.title}”` : "";
}
