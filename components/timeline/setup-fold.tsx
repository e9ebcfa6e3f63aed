import type { ReactNode } from "react";
import type { BlockData, FactData } from "./block-data";
import { isPost } from "./rows";

/** While set-up goes on, this many of its latest blocks stay in sight. */
const LATEST = 3;
/** Fewer blocks than this take no more room than their fold. */
const FEWEST = 3;

/** A character's arrival is followed by a few lines of their own, such as their deal. */
const MOST_SINCE_ARRIVAL = 6;

/** How many blocks at the top of the page are folded away as set-up. */
export function setupBlocks(blocks: BlockData[], isSettingUp: boolean): number {
  const all = blocks.filter(({ isSetup }) => isSetup).length;
  const folded = isSettingUp ? all - LATEST : (lastArrival(blocks, all) ?? all);
  return folded < FEWEST ? 0 : folded;
}

/**
 * The character whose making ends set-up would be folded away as they arrive. So their block stays
 * in sight until the first scene, unless much came after it.
 */
function lastArrival(blocks: BlockData[], ofSetup: number): number | undefined {
  const hasFact = ({ entries }: BlockData, test: (fact: FactData) => boolean): boolean =>
    entries.some((entry) => !isPost(entry) && test(entry));
  if (blocks.some((block) => hasFact(block, ({ weight }) => weight === "scene"))) return undefined;
  const at = blocks.findLastIndex(
    (block) => block.isSetup && hasFact(block, ({ history }) => history !== undefined),
  );
  return at >= 0 && ofSetup - at <= MOST_SINCE_ARRIVAL ? at : undefined;
}

/** Who sat down, and what was agreed. The mats and the book have the results, so it starts closed. */
export function SetupFold({ children }: { children: ReactNode }) {
  return (
    <details data-folds="setup">
      <summary className="fold-summary justify-center text-sm">How the table was set up</summary>
      <div className="space-y-5 pt-2">{children}</div>
    </details>
  );
}
