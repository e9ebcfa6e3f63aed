import { drawThreshold } from "../between-points/notice";
import { dealCharacter } from "../characters/making";
import { isPlaying, seated } from "../core/lookup";
import { returnJokers } from "../jokers/spend";
import { allSettled } from "../requests/requests";
import type { SetupContext } from "./events";

/**
 * Starts play once the questions are settled and someone has a character. Cards are not dealt
 * before that, so nobody can rebuild a character to get a better hand.
 */
export function startWhenReady(context: SetupContext): void {
  if (!allSettled(context.state) || !seated(context.state).some(isPlaying)) return;
  context.record({ type: "play-started", awaitsScene: true });
  returnJokers(context);
  drawThreshold(context);
  for (const { seat } of seated(context.state).filter(isPlaying)) dealCharacter(context, seat);
}
