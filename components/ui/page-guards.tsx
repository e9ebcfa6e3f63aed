"use client";

import { useEffect } from "react";
import { closeOnBack } from "./back-closes";
import { guardAgainstDoubleTaps } from "./double-tap";

/** What every page does about double taps and Back. It draws nothing. */
export function PageGuards() {
  useEffect(() => {
    const mounted = new AbortController();
    guardAgainstDoubleTaps(mounted.signal);
    closeOnBack(mounted.signal);
    return () => mounted.abort();
  }, []);
  return null;
}
