import type { Scripts } from "@/lib/engine/script";
import { practice } from "./practice";
import { sample } from "./sample";

export const curseScripts: Scripts = { practice, sample };
