declare global {
  /** How far down the page stood once `earlyScrollScript` had run. */
  var vigilOpenedAt: number | undefined;
}

/** Goes to the catch-up, else the first unread entry, else the end. It is also sent as text, so it may use nothing of ours. */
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

/** For the page itself. On a slow phone React starts seconds after the words can be read. */
export function earlyScrollScript(): string {
  return `(${String(scrollToReadingPosition)})();globalThis.vigilOpenedAt=scrollY`;
}

/** Opens the timeline at the reader's place, unless that has been done and they have moved on. */
export function scrollOnMount(): void {
  const early = globalThis.vigilOpenedAt;
  globalThis.vigilOpenedAt = undefined;
  if (early === undefined || early === scrollY) scrollToReadingPosition();
}
