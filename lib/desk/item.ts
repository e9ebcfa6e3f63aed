import { z } from "zod";
import type { Prepared } from "@/lib/engine/desk";
import { label } from "@/lib/engine/limits";
import type { LoadedGame } from "@/lib/game/loaded-game";
import { ok, parse, refuse, type Result } from "@/lib/platform/result";
import { optionalBody } from "@/lib/transaction/command";
import { findDeskItem, type DeskRow } from "@/lib/transaction/desk-items";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { kindsOf } from "./kinds";

/** The parts of a prepared item that its GM writes. */
export type Content = Required<Omit<Prepared, "kind">>;

export const content = z.object({
  title: label.describe("A scene's title, an NPC's name, a Challenge's task or a danger."),
  body: optionalBody.describe("What the table reads once it is played."),
  notes: optionalBody.describe("What only the GM ever reads."),
  terms: z.record(z.string(), z.unknown()).default({}).describe("The rest, by kind."),
});

export function contentOf({ title, body, notes, terms }: Content): Content {
  return { title, body, notes, terms };
}

/** Checks that the game has this kind of item, and that the terms suit it. */
export function checkContent(
  { ruleset }: LoadedGame,
  kind: string,
  written: z.output<typeof content>,
): Result<Content> {
  const kinds = kindsOf(ruleset);
  const schema = kinds.get(kind)?.terms;
  if (!schema) {
    return refuse("invalid", `The kind must be one of: ${[...kinds.keys()].join(", ")}.`);
  }
  const terms = parse(schema, written.terms);
  return terms.ok ? ok(contentOf({ ...written, terms: terms.value })) : terms;
}

export const GONE = refuse("not-found", "That is no longer on your desk.");

/** An item that has yet to be played. */
export async function findUnplayed(tx: GameTransaction, id: string): Promise<Result<DeskRow>> {
  const item = await findDeskItem(tx, id);
  if (!item) return GONE;
  if (item.characterId) return refuse("conflict", "That NPC has already been introduced.");
  return item.playedAt ? refuse("conflict", "That has already been played.") : ok(item);
}
