import type { Beat, GuideStage, GuideStep } from "@/lib/engine/guide";
import type { Event, SentMove } from "../chapters";
import { npcsOf, pcsOf } from "../core/lookup";
import type { State } from "../core/state";

export const MC = "mc";
export const YOU = "you";
export const IDRIS = "bo";
export const CORAL = "cy";

export type Stage = GuideStage<State, Event>;
export type Line = GuideStep<State, SentMove>;
export type MhBeat = Beat<State, SentMove, Event>;

/** A part's living character. With none, an id that no move accepts. */
export function characterOf(stage: Stage, part: string): string {
  return pcsOf(stage.state).find(({ seat }) => seat === stage.seat(part))?.id ?? "nobody";
}

/** The woman in the glass, who is the story's first NPC. */
export function original({ state }: Stage): string {
  return npcsOf(state)[0]?.id ?? "nobody";
}

export function says(by: string, ...paragraphs: string[]): Line {
  return { by, do: "post", body: paragraphs.join("\n\n") };
}
