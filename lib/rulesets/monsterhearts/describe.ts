import type { Entry } from "@/lib/engine/entry";
import { merged, type Event } from "./chapters";

const describers = merged("describers");

export function describe(event: Event): Entry[] {
  const { thread, scene } = event;
  const describer = describers[event.type] as (event: Event) => Entry[];
  return describer(event).map((entry) => ({ ...entry, thread, scene: entry.scene ?? scene }));
}
