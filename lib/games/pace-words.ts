import { count } from "@/lib/engine/phrase";

/** "12 hours", "48 hours", "3 days". People say 48 hours, but not 168. */
export function lengthOfTime(hours: number): string {
  return hours > 48 && hours % 24 === 0 ? count(hours / 24, "day") : count(hours, "hour");
}
