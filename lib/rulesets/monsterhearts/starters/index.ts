import type { Starter } from "@/lib/engine/starter";
import { closedForTheSeason } from "./closed-for-the-season";
import { theNinthChair } from "./the-ninth-chair";

export const monsterheartsStarters: Starter[] = [theNinthChair, closedForTheSeason];
