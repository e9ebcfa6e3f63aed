import type { ReactNode } from "react";
import { screensFor } from "@/components/registry";
import { nameOf, type Part, type Wanted } from "@/components/seat/parts/patch";
import { split } from "@/components/seat/parts/split";
import { DESK_PARTS, partNamed } from "@/components/table/parts";
import { Problem } from "@/components/ui/notice";
import { readDesk } from "@/lib/desk/read";
import { logError } from "@/lib/platform/log";
import { readForParts } from "@/lib/table/parts";
import type { Seated } from "../seat";

/** Draws on-demand parts for a seat. One that doesn't exist is empty. */
export async function drawOnDemand(seated: Seated, wanted: Wanted[]): Promise<ReactNode[]> {
  if (wanted.length === 0) return [];
  const { services, table, seat, seatView } = seated;
  const screens = screensFor(seatView.game.ruleset);
  const hasClaims = wanted.some(({ part }) => part === "claims");
  const onDesk = wanted.flatMap(({ part, of }) => (Object.hasOwn(DESK_PARTS, part) ? of : []));
  const [stored, prepared] = await Promise.all([
    readForParts(services.db, seat, { hasClaims }),
    readDesk(services.db, table, seat, onDesk),
  ]);
  return wanted.map(({ part, of }) => {
    try {
      return partNamed(screens, part)?.({ screens, sight: seatView, of, prepared, ...stored });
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
