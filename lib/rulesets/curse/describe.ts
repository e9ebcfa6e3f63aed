import type { Entry } from "@/lib/engine/entry";
import { merged } from "./chapters";
import type { CurseEvent } from "./chapters";

const describers = merged("describers");

export function describe(event: CurseEvent): Entry[] {
  const { thread } = event;
  const entries = (describers[event.type] as (event: CurseEvent) => Entry[])(event);
  return thread ? entries.map((entry) => ({ ...entry, thread })) : entries;
}
