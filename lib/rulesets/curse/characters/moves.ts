import { z } from "zod";
import { label, optionalProse } from "@/lib/engine/limits";
import { MAX_SCOPES } from "../core/limits";
import { flag, move, name, perAttribute, points } from "../core/schemas";

const rating = z.int().min(1).max(5);

const build = {
  ratings: z.object(perAttribute(rating)),
  opener: flag,
  /** An Opener needs none besides "Opener". */
  scopes: z.array(label).max(MAX_SCOPES),
};
const person = { name: label, history: optionalProse.default("") };

export const moves = [
  move("make-character", { lives: points, ...person, ...build }),
  move("take-over-npc", { lives: points, npc: name, ...build }),
  move("rebuild-character", build),
  move("edit-character", { character: name, ...person }),
  move("add-npc", person),
  move("record-death", { npc: name }),
  move("ask-to-leave", { character: name }),
  move("keep-character", { consent: name }),
  move("write-out", { character: name }),
  move("last-words", { character: name }),
  move("tell-fate", { character: name }),
];

export type CharacterMove = z.infer<(typeof moves)[number]>;
