/*
 * Next keeps the pages that Back and Forward lead to, and forgets them only when a page is drawn
 * again whole. The table seldom is, so the front page would still say "Your turn" after a move.
 */

let isStale = false;
let onPopState: (() => void) | undefined;

export function markHistoryStale(): void {
  isStale = true;
}

/** Has a stale page drawn again on arrival, unless it is the table, which updates itself. */
export function refreshStaleHistory(router: { refresh(): void }, tablePath: string): void {
  if (onPopState) removeEventListener("popstate", onPopState);
  onPopState = () => {
    if (!isStale || location.pathname === tablePath) return;
    isStale = false;
    // After Next's own listener has restored the page.
    setTimeout(() => router.refresh());
  };
  addEventListener("popstate", onPopState);
}
