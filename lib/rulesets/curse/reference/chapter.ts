import type { Reference } from "@/lib/engine/ruleset";

export type ReferenceChapter = Reference["chapters"][number];
