"use client";

import { useLayoutEffect, useRef, type ReactNode } from "react";
import { useSeat } from "@/components/seat/context";

const REMEMBERED = 30;
/** A little longer than the last animation in app/styles/rolls.css. */
const LANDING_MS = 2000;

/** The rolls that have landed in this browser. `null` if its storage is forbidden. */
function landedIn(key: string): string[] | null {
  try {
    return localStorage.getItem(key)?.split(" ") ?? [];
  } catch {
    return null;
  }
}

function remember(key: string, roll: string): void {
  try {
    localStorage.setItem(key, [...(landedIn(key) ?? []), roll].slice(-REMEMBERED).join(" "));
  } catch {
    // With the storage full, the dice land once more at the next visit.
  }
}

/** Throws the dice inside it, the first time that this seat has them in sight. */
export function Landing({ roll, children }: { roll: string; children: ReactNode }) {
  const { userId, seatId } = useSeat();
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const key = `vigil:${userId}:landed:${seatId}`;
    const element = tray.current;
    if (!element || (landedIn(key)?.includes(roll) ?? true)) return;
    const rest = (): void => element.removeAttribute("data-landing");
    element.dataset.landing = "soon";
    const watcher = new IntersectionObserver(
      (seen) => {
        if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
        watcher.disconnect();
        element.dataset.landing = "now";
        remember(key, roll);
        setTimeout(rest, LANDING_MS);
      },
      // The bottom bar covers the foot of the screen.
      { threshold: 0.5, rootMargin: "0px 0px -60px" },
    );
    watcher.observe(element);
    return () => {
      watcher.disconnect();
      rest();
    };
  }, [roll, seatId, userId]);
  return <div ref={tray}>{children}</div>;
}
