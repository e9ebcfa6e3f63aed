import { count } from "@/lib/engine/phrase";

/** The times per turn that the forms offer. */
export const USUAL_HOURS = [12, 24, 48, 72, 96, 120, 168, 336];

/** "12 hours", "48 hours", "3 days". People say 48 hours, but not 168. */
export function lengthOfTime(hours: number): string {
  return hours > 48 && hours % 24 === 0 ? count(hours / 24, "day") : count(hours, "hour");
}
