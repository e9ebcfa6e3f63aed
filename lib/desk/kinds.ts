import { z } from "zod";
import type { PreparedKind } from "@/lib/engine/desk";
import { line } from "@/lib/engine/fields";
import { optionalLabel } from "@/lib/engine/limits";
import type { Ruleset } from "@/lib/engine/ruleset";

export const sceneTerms = z.object({ chapter: optionalLabel.default("") });

const scene: PreparedKind = {
  heading: "Scenes",
  add: "Prepare a scene",
  empty: "Write the next scene while you wait. Nobody sees it until you open it.",
  title: { label: "The scene's title", placeholder: "The ferry at dusk" },
  body: { label: "How does it begin?" },
  fields: [line("chapter", "The chapter that it begins, if any", { optional: true, folded: true })],
  terms: sceneTerms,
  example: { chapter: "" },
  summary: ({ chapter }) => (chapter ? `Begins the chapter “${String(chapter)}”` : ""),
};

const npc: PreparedKind = {
  heading: "Hidden NPCs",
  add: "Prepare an NPC",
  empty: "An NPC prepared here stays hidden until you introduce them, or speak as them.",
  title: { label: "Name", placeholder: "What people call them" },
  body: { label: "What the table learns on meeting them" },
  fields: [],
  terms: z.object({}),
  example: {},
};

/** What a game's GM can prepare, by kind, in the desk's order. */
export function kindsOf({ desk }: Ruleset): Map<string, PreparedKind> {
  return new Map(Object.entries({ scene, ...desk?.moves, ...(desk && { npc }) }));
}
