"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const EVERY_MS = 3000;

/**
 * Refreshes the page every few seconds while it is visible, because mail arrives after the move.
 */
export function AutoRefresh({ times = Infinity }: { times?: number }) {
  const router = useRouter();
  useEffect(() => {
    let left = times;
    const timer = setInterval(() => {
      if (document.hidden) return;
      router.refresh();
      if (--left <= 0) clearInterval(timer);
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [router, times]);
  return null;
}
