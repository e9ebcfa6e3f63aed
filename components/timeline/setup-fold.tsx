import type { ReactNode } from "react";
import type { BlockData } from "./block-data";

/** While set-up goes on, this many of its latest blocks stay in sight. */
const LATEST = 3;
/** Fewer blocks than this take no more room than their fold. */
const FEWEST = 3;

/** How many blocks at the top of the page are folded away as set-up. */
export function setupBlocks(blocks: BlockData[], isSettingUp: boolean): number {
  const all = blocks.filter(({ isSetup }) => isSetup).length;
  const folded = isSettingUp ? all - LATEST : all;
  return folded < FEWEST ? 0 : folded;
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
