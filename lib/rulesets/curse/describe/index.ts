import type { Entry } from "@/lib/engine/entry";
import type { CurseEvent, Fact } from "../events";
import { cardEntries } from "./cards";
import { challengeEntries } from "./challenges";
import type { Entries } from "./entry";
import { pointEntries } from "./points";
import { removalEntries } from "./removal";
import { storyEntries } from "./story";

const entries: Entries<Fact> = {
  ...storyEntries,
  ...cardEntries,
  ...pointEntries,
  ...challengeEntries,
  ...removalEntries,
};

export function describe(event: CurseEvent): Entry[] {
  const { thread } = event;
  const written = (entries[event.type] as (event: Fact) => Entry[])(event);
  return thread ? written.map((entry) => ({ ...entry, thread })) : written;
}
