/** The heights in pixels of the bars that cover the top and the foot of the table. */
export const BARS = { top: 124, foot: 60 };
/** An entry's start or end is in view if this many pixels of its first or last `END` are. */
const [ENOUGH, END] = [80, 160];

function pixelsInView(top: number, bottom: number): number {
  return Math.min(bottom, innerHeight - BARS.foot) - Math.max(top, BARS.top);
}

export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return pixelsInView(top, bottom) > 0;
}

/** An entry's element or, if it is folded away, its thread's or the set-up's. */
export function elementFor(id: string): Element | null {
  const entry = document.getElementById(`entry-${id}`);
  const closed = entry?.closest("[data-folds]:not([open])");
  return closed ?? (entry?.offsetParent ? entry : (entry?.closest(".thread") ?? null));
}

/**
 * Whether an entry's start, and its end, are in view. Folded card play is in view with any part of
 * its thread. Nothing is in view behind an open sheet, which makes the timeline inert.
 */
export function endsInView(id: string): [start: boolean, end: boolean] {
  const element = elementFor(id);
  if (!element || element.closest("[inert]")) return [false, false];
  const { top, bottom, height } = element.getBoundingClientRect();
  const shows = (from: number, to: number): boolean =>
    pixelsInView(from, to) >= Math.min(height * 0.75, ENOUGH);
  if (element.matches(".thread, [data-folds]")) return [shows(top, bottom), shows(top, bottom)];
  const reach = Math.min(height, END);
  return [shows(top, top + reach), shows(bottom - reach, bottom)];
}
