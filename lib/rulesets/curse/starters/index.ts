import type { Starter } from "@/lib/engine/starter";
import { maritKnowsTheWay } from "./marit-knows-the-way";
import { theSecondHalf } from "./the-second-half";
import { theatreTwo } from "./theatre-two";

export const curseStarters: Starter[] = [theatreTwo, maritKnowsTheWay, theSecondHalf];
