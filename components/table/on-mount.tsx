"use client";

import { useState, type ReactNode } from "react";

// The catch-up panel uses these. Reading marks entries as read, so the next render has nothing to
// catch up on, and removing the panel then would shift the page under the reader.

/**
 * Shows its children for as long as it is mounted, if `when` was true at first. `ReadTracker`
 * scrolls to it.
 */
export function IfTrueOnMount({ when, children }: { when: boolean; children: ReactNode }) {
  const [isShown] = useState(when);
  return isShown && <div data-arrival>{children}</div>;
}

export function FrozenOnMount({ children }: { children: ReactNode }) {
  const [first] = useState(children);
  return first;
}
