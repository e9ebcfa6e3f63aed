declare global {
  /** The scroll position after `earlyScrollScript` ran. */
  var vigilOpenedAt: number | undefined;
}

// The source of the next two functions is also inlined in the page, so they must not refer to
// anything outside themselves.

/**
 * The scroll position that shows as much as it can of a decision, and the last lines of the story
 * above it.
 */
function positionFor(decision: Element): number {
  const style = getComputedStyle(document.documentElement);
  const [top, foot] = [parseFloat(style.scrollPaddingTop), parseFloat(style.scrollPaddingBottom)];
  const box = decision.getBoundingClientRect();
  const answers = decision.id === "turn" && decision.parentElement?.dataset.answers;
  const post = answers ? document.getElementById(`entry-${answers}`) : null;
  const storyEnd = post?.getBoundingClientRect().bottom ?? box.top - 20;
  const lastLines = 90;
  // Any lower, and the bottom bar would go on offering the link that has just led here.
  const keepsStory = Math.max(storyEnd - lastLines - top, box.top - innerHeight * 0.58);
  return scrollY + Math.min(box.bottom - innerHeight + foot, keepsStory);
}

/** Scrolls to the catch-up, else the first unread entry, else the decision or the end. */
function scrollToReadingPosition(decisionAt: typeof positionFor): void {
  if (location.hash.startsWith("#entry-")) return;
  const isPinned = location.search.includes("from=") && location.hash !== "#turn";
  const isSetup = document.querySelector("[data-setup]") !== null;
  if (isSetup && location.hash !== "#turn") return;
  const posts = isPinned ? [] : document.querySelectorAll("[data-opens-at-last-post] article");
  const unread = isSetup ? null : document.querySelector("#timeline .unread")?.parentElement;
  const first =
    document.querySelector("[data-arrival]") ??
    unread?.closest("[data-folds]") ??
    (unread?.offsetParent ? unread : unread?.closest(".thread")) ??
    posts[posts.length - 1];
  const turn = document.getElementById("turn");
  const end = turn ? decisionAt(turn) : document.body.scrollHeight;
  if (first) first.scrollIntoView({ block: "start" });
  // Unread entries may be so few that the decision fits under them, with more story above.
  if (first ? scrollY > end : !isPinned) scrollTo(0, end);
}

export function scrollToDecision(decision: Element): void {
  scrollTo(0, positionFor(decision));
}

/**
 * The source of an inline script that scrolls at once. On a slow phone, React starts seconds later.
 */
export function earlyScrollScript(): string {
  const scroll = `(${String(scrollToReadingPosition)})(${String(positionFor)})`;
  // Or the browser would jump to the decision, past the unread, once it has parsed the page.
  const dropHash = `location.hash=="#turn"&&history.replaceState(history.state,"",location.href.split("#")[0])`;
  return `${scroll};${dropHash};globalThis.vigilOpenedAt=scrollY`;
}

/**
 * Scrolls to the reading position, unless the inline script has and the reader has scrolled since.
 */
export function scrollOnMount(): void {
  const early = globalThis.vigilOpenedAt;
  globalThis.vigilOpenedAt = undefined;
  if (early === undefined || early === scrollY) scrollToReadingPosition(positionFor);
}
