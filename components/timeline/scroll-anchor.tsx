"use client";

import { Component, type ReactNode } from "react";

/** The height in pixels of the fixed bars at the top of the table. */
const BARS = 96;

type Anchor = { element: Element; top: number } | null;

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > BARS && top < innerHeight;
}

/**
 * Keeps the focused textarea, or else the entry being read, in place when the timeline re-renders.
 * Some browsers have no scroll anchoring, and the others turn it off at the top of a page. This is
 * a class because only `getSnapshotBeforeUpdate` can measure the page just before React changes it.
 */
export class ScrollAnchor extends Component<{ children: ReactNode }, object, Anchor> {
  override getSnapshotBeforeUpdate(): Anchor {
    const element =
      [...document.querySelectorAll("main textarea:focus")].find(isOnScreen) ??
      [...document.querySelectorAll("#timeline [id^=entry-]")].find(isOnScreen);
    return element ? { element, top: element.getBoundingClientRect().top } : null;
  }

  override componentDidUpdate(_props: unknown, _state: unknown, anchor: Anchor): void {
    const box = anchor?.element.getClientRects()[0];
    if (box && Math.abs(box.top - anchor.top) >= 1) scrollBy(0, box.top - anchor.top);
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
