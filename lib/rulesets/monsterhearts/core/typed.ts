import type { CharacterId } from "@/lib/engine/seats";

/** A move or an event. */
export interface Typed {
  type: string;
}

export type OfType<Union extends Typed, Type extends Union["type"]> = Extract<
  Union,
  { type: Type }
>;

/** An event about one character. */
export type About<Type, More = unknown> = { type: Type; character: CharacterId } & More;
