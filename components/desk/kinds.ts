import { kindsOf } from "@/lib/desk/kinds";
import type { PreparedKind } from "@/lib/engine/desk";
import type { DeskLine } from "@/lib/game/desk";
import type { SeatView } from "@/lib/game/seat-view";
import { findRuleset } from "@/lib/rulesets/registry";

export function kindsAt({ game }: SeatView): Map<string, PreparedKind> {
  const ruleset = findRuleset(game.ruleset);
  return ruleset ? kindsOf(ruleset) : new Map();
}

/** What has yet to be played, of one kind or of all. */
export function unplayed({ desk }: SeatView, kind?: string): DeskLine[] {
  return desk.filter((line) => !line.isPlayed && (kind === undefined || line.kind === kind));
}

/** The prepared scenes that are open at the table. Only their titles tie the two together. */
export function inPlay({ desk, scenes }: SeatView): DeskLine[] {
  return scenes.flatMap(
    ({ title }) =>
      desk.findLast((line) => line.isPlayed && line.kind === "scene" && line.title === title) ?? [],
  );
}

/** The part of a kind that its form needs, and that can be sent to the browser. */
export type KindForm = Pick<PreparedKind, "add" | "title" | "body" | "fields" | "example">;

export function formOf({ add, title, body, fields, example }: PreparedKind): KindForm {
  return { add, title, body, fields, example };
}
