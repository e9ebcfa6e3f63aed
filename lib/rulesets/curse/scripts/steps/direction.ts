import type { Stage, Step } from "@/lib/engine/script";
import type { CurseMove } from "../../chapters";
import type { MoveOf } from "../../core/handlers";
import { present } from "../../core/lookup";
import type { CurseState } from "../../core/state";

export type CurseStage = Stage<CurseState>;
export type CurseStep = Step<CurseState, CurseMove>;
export type Steps = Generator<CurseStep>;

export const GM = "gm";

export type Sheet = Pick<
  MoveOf<CurseMove, "make-character">,
  "name" | "history" | "ratings" | "scopes"
>;

export function paragraphs(...texts: string[]): string {
  return texts.join("\n\n");
}

export function makeCharacter(by: string, sheet: Sheet): Extract<CurseStep, { do: "move" }> {
  return { by, do: "move", move: { type: "make-character", ...sheet } };
}

/** Answers the oldest open turn to narrate about a character, from whichever seat has it. */
export function narrate(
  stage: CurseStage,
  parts: string[],
  character: string,
  body: string,
): CurseStep {
  const asked = stage.state.narrations.find((narration) => narration.character === character);
  if (!asked) throw new Error(`The rules asked nobody to narrate “${body.slice(0, 40)}…”.`);
  const by = partAt(stage, parts, asked.seat);
  return { by, do: "move", move: { type: "narrate", turn: asked.id }, body, narrator: true };
}

export function partAt(stage: CurseStage, parts: string[], seat: string): string {
  return present([GM, ...parts].find((part) => stage.seat(part) === seat));
}
