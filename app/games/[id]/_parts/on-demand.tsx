import type { ReactNode } from "react";
import { screensFor } from "@/components/registry";
import { nameOf, type Part, type Wanted } from "@/components/seat/parts/patch";
import { split } from "@/components/seat/parts/split";
import { partNamed } from "@/components/table/parts";
import { Problem } from "@/components/ui/notice";
import { logError } from "@/lib/platform/log";
import { readForParts } from "@/lib/table/parts";
import type { Seated } from "../seat";

/** Draws on-demand parts for a seat. One that doesn't exist is empty. */
export async function drawOnDemand(seated: Seated, wanted: Wanted[]): Promise<ReactNode[]> {
  if (wanted.length === 0) return [];
  const { services, seat, seatView } = seated;
  const screens = screensFor(seatView.game.ruleset);
  const hasClaims = wanted.some(({ part }) => part === "claims");
  const stored = await readForParts(services.db, seat, { hasClaims });
  return wanted.map(({ part, of }) => {
    try {
      return partNamed(screens, part)?.({ screens, sight: seatView, of, ...stored });
    } catch (error) {
      // One fold's fault must not stop the rest of the page from being updated.
      logError(`drawing the part ${part}`, error);
      return <Problem key="problem">Vigil can&apos;t show this just now.</Problem>;
    }
  });
}

export async function onDemandParts(seated: Seated, wanted: Wanted[]): Promise<Part[]> {
  const drawn = await drawOnDemand(seated, wanted);
  return wanted.flatMap((one, at) => split(nameOf(one), drawn[at]));
}
