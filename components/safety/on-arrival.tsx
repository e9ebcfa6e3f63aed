"use client";

import { useEffect, useState, type ReactNode } from "react";

// Reading moves the read mark, so the next redraw finds no absence. Taking the catch-up away then
// would pull the page from under its reader.

/** Shown for a whole visit if `when` held as it began, and in that case the page opens at the top. */
export function OnArrival({ when, children }: { when: boolean; children: ReactNode }) {
  const [isShown] = useState(when);
  useEffect(() => {
    if (isShown && !/^#(entry|write)-/.test(location.hash)) scrollTo(0, 0);
  }, [isShown]);
  return isShown && children;
}

export function AsFirstShown({ children }: { children: ReactNode }) {
  const [first] = useState(children);
  return first;
}
