import type { ShelvedSkin } from "../schema";
import { drowned } from "./drowned";
import { ember } from "./ember";
import { magpie } from "./magpie";
import { omen } from "./omen";
import { patchwork } from "./patchwork";
import { understudy } from "./understudy";

/** Vigil's own Skins. A game copies one when it first uses it, so these can be edited freely. */
export const ORIGINALS: ShelvedSkin[] = Object.entries({
  drowned,
  ember,
  magpie,
  omen,
  patchwork,
  understudy,
}).map(([id, skin]) => ({ id, skin, addedBy: null }));
