import type { z } from "zod";
import { attribute, move, name, perAttribute } from "../core/schemas";

export const moves = [
  move("joker-refresh", { joker: name, attribute: attribute.optional() }),
  move("joker-fetch", { joker: name, attribute, ...perAttribute(name.optional()) }),
  move("table-joker", { joker: name }),
];

export type JokerMove = z.infer<(typeof moves)[number]>;
