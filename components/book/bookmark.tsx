"use client";

import { useEffect, useState, useSyncExternalStore } from "react";
import { buttonClass } from "@/components/ui/button";
import { bookPath } from "./paths";

interface Place {
  /** The book's base URL. */
  base: string;
  /** Where in the book this page starts. */
  at: string;
  showsMechanics: boolean;
}

/** In pixels from the top of the window: just below the fixed bars. */
const READING_LINE = 130;

const keyOf = (base: string): string => `vigil:place:${base}`;

function anchorInView(): string {
  const marks = Array.from(document.querySelectorAll("[data-place]"));
  return marks.findLast((mark) => mark.getBoundingClientRect().top <= READING_LINE)?.id ?? "";
}

/** Toggles mechanics without losing the reader's place, and saves that place as a bookmark. */
export function MechanicsLink({ base, at, showsMechanics }: Place) {
  const [anchor, setAnchor] = useState("");
  useEffect(() => {
    let frame = 0;
    const note = (): void => {
      const found = anchorInView();
      setAnchor(found);
      try {
        if (found) localStorage.setItem(keyOf(base), bookPath(base, at, showsMechanics, found));
      } catch {
        // Storage is blocked. The book still works, without a bookmark.
      }
    };
    const onScroll = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(note);
    };
    addEventListener("scroll", onScroll, { passive: true });
    if (scrollY > 0) onScroll();
    return () => {
      removeEventListener("scroll", onScroll);
      cancelAnimationFrame(frame);
    };
  }, [base, at, showsMechanics]);

  return (
    <a
      href={bookPath(base, at, !showsMechanics, anchor)}
      className={buttonClass({ look: "quiet", small: true })}
    >
      {showsMechanics ? "Hide mechanics" : "Show mechanics"}
    </a>
  );
}

function savedPlace(base: string): string | null {
  try {
    return localStorage.getItem(keyOf(base));
  } catch {
    return null;
  }
}

function subscribe(onChange: () => void): () => void {
  addEventListener("scrollend", onChange);
  return () => removeEventListener("scrollend", onChange);
}

export function ContinueLink({ base }: { base: string }) {
  const place = useSyncExternalStore(
    subscribe,
    () => savedPlace(base),
    () => null,
  );
  if (!place) return null;
  return (
    <a href={place} className={buttonClass({ look: "primary", small: true })}>
      Continue reading
    </a>
  );
}
