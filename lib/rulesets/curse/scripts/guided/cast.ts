import type { Beat, GuideStage, GuideStep } from "@/lib/engine/guide";
import type { CurseEvent, CurseMove } from "../../chapters";
import { playerAt, present } from "../../core/lookup";
import { stays, type Condition } from "../../core/removal-state";
import type { CurseState, Player } from "../../core/state";

// The newcomer can rename their character, and may picture anyone. So the prose calls them "you"
// or "the lamplighter", and never uses their name or a pronoun.

export const YOU = "you";
export const OSIP = "bo";
export const MAGS = "cy";

export type Stage = GuideStage<CurseState, CurseEvent>;
export type Line = GuideStep<CurseState, CurseMove>;
export type CurseBeat = Beat<CurseState, CurseMove, CurseEvent>;

export function you(stage: Stage): Player {
  return playerAt(stage.state, stage.seat(YOU));
}

/** The character that a part began with, alive or not. */
export function characterOf(stage: Stage, part: string): string {
  return present(stage.state.cast.find(({ seat }) => seat === stage.seat(part))).id;
}

/** How the Removal Challenge went for the newcomer, once it has been played. */
export function fateOf({ events }: Stage): Condition | undefined {
  return events.find((event) => event.type === "outcome-applied")?.condition;
}

export function isLost(stage: Stage): boolean {
  const fate = fateOf(stage);
  return fate !== undefined && !stays(fate);
}

export function says(by: string, ...paragraphs: string[]): Extract<Line, { do: "post" }> {
  return { by, do: "post", body: paragraphs.join("\n\n") };
}
