declare global {
  /** The scroll position after `earlyScrollScript` ran. */
  var vigilOpenedAt: number | undefined;
}

/**
 * Scrolls to the catch-up, else the first unread entry, else the end. Its source is also inlined in
 * the page, so it must not refer to anything outside itself.
 */
function scrollToReadingPosition(): void {
  if (location.hash.startsWith("#entry-")) return;
  const isPinned = location.search.includes("from=");
  const posts = isPinned ? [] : document.querySelectorAll("[data-opens-at-last-post] article");
  const unread = document.querySelector("#timeline .unread")?.parentElement;
  const first =
    document.querySelector("[data-arrival]") ??
    (unread?.offsetParent ? unread : unread?.closest(".thread")) ??
    posts[posts.length - 1];
  if (first) first.scrollIntoView({ block: "start" });
  else if (!isPinned) scrollTo(0, document.body.scrollHeight);
}

/**
 * The source of an inline script that scrolls at once. On a slow phone, React starts seconds later.
 */
export function earlyScrollScript(): string {
  return `(${String(scrollToReadingPosition)})();globalThis.vigilOpenedAt=scrollY`;
}

/**
 * Scrolls to the reading position, unless the inline script has and the reader has scrolled since.
 */
export function scrollOnMount(): void {
  const early = globalThis.vigilOpenedAt;
  globalThis.vigilOpenedAt = undefined;
  if (early === undefined || early === scrollY) scrollToReadingPosition();
}
