import { z } from "zod";
import { optionalLabel, optionalProse } from "@/lib/engine/limits";
import { DEADLY_HARM } from "../rulebook/numbers";
import { effects } from "../skins/schema";

// The pieces that the chapters' move schemas are built from.

export const id = z.string().max(200);
export const optionalId = id.nullable().default(null);
export const ids = z.array(id).max(64).default([]);
export const labelOrEmpty = optionalLabel.default("");
export const proseOrEmpty = optionalProse.default("");
export const checkbox = z.boolean().default(false);
export const harmAmount = z.int().min(1).max(DEADLY_HARM).default(1);

export const pickedEffects = effects
  .refine(
    (all) => new Set(all.map((it) => JSON.stringify(it))).size === all.length,
    "can have each effect once",
  )
  .default([]);

type MoveSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Shape
>;

export function move<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): MoveSchema<Type, Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

/** An optional move that can carry a post, and so may name the open scene that it is made in. */
export function posted<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): MoveSchema<Type, Shape & { scene: z.ZodOptional<z.ZodString> }> {
  return move(type, { ...shape, scene: id.optional() });
}

/** A move that answers the turn whose id it names. */
export function answer<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): MoveSchema<Type, { turn: z.ZodString } & Shape> {
  return move(type, { turn: id, ...shape });
}
