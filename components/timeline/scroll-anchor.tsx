"use client";

import { Component, type ReactNode } from "react";
import { isOnScreen } from "./on-screen";

type Anchor = { element: Element; top: number };

/**
 * Keeps the focused textarea, or else the entry being read, in place when the timeline re-renders.
 * Some browsers have no scroll anchoring, and the others turn it off at the top of a page. This is
 * a class because only `getSnapshotBeforeUpdate` can measure the page just before React changes it.
 */
export class ScrollAnchor extends Component<{ children: ReactNode }, object, Anchor[]> {
  override getSnapshotBeforeUpdate(): Anchor[] {
    return ["main textarea:focus", "#timeline .entry"]
      .flatMap((selector) => [...document.querySelectorAll(selector)].filter(isOnScreen))
      .map((element) => ({ element, top: element.getBoundingClientRect().top }));
  }

  override componentDidUpdate(_props: unknown, _state: unknown, anchors: Anchor[]): void {
    const anchor = anchors.find(({ element }) => element.isConnected);
    const box = anchor?.element.getClientRects()[0];
    if (box && Math.abs(box.top - anchor.top) >= 1) scrollBy(0, box.top - anchor.top);
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
