"use client";

import { useState, type ReactNode } from "react";

// Reading moves the read mark, so the next redraw finds no absence. Taking the catch-up away then
// would pull the page from under its reader.

/** Shown for a whole visit if `when` held as it began, and `ReadTracker` opens the page on it. */
export function IfTrueOnMount({ when, children }: { when: boolean; children: ReactNode }) {
  const [isShown] = useState(when);
  return isShown && <div data-arrival>{children}</div>;
}

export function FrozenOnMount({ children }: { children: ReactNode }) {
  const [first] = useState(children);
  return first;
}
