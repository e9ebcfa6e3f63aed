import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { ATTRIBUTES, KING, type Attribute } from "./cards";
import { MAX_POINTS, MAX_SCOPES } from "./limits";

/** An id, or the value of one of an offer's options. */
export const name = z.string().max(300);
export const names = z.array(name).max(200);
/** The id of the turn that a move answers. */
export const turn = z.string().max(300);
export const flag = z.boolean().default(false);
export const attribute = z.enum(ATTRIBUTES);
export const cardValue = z.int().min(2).max(KING);
export const points = z.int().min(0).max(MAX_POINTS);
export const scopes = z.array(label).min(1).max(MAX_SCOPES);

/** A field for each Attribute, all with the same schema. */
export function perAttribute<Schema extends z.ZodType>(schema: Schema): Record<Attribute, Schema> {
  return { focus: schema, stability: schema, stamina: schema, humanity: schema };
}

/** The schema of one type of move. */
export function move<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}
