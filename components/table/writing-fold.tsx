"use client";

import { useState, type ReactNode } from "react";
import { useDraftNames } from "@/components/drafts/use-draft";

interface WritingFoldProps {
  /** Set while another decision comes first. The box is then folded away under these words. */
  summary?: string;
  children: ReactNode;
}

/** Holds the story's box. It never folds on words that are being written, or that are unsent. */
export function WritingFold({ summary, children }: WritingFoldProps) {
  const hasWords = useDraftNames().some((name) => name === "story" || name === "whisper");
  const [isInUse, setInUse] = useState(false);
  return (
    <details
      open={!summary || hasWords || isInUse}
      onFocus={({ target }) => target.matches("textarea") && setInUse(true)}
      onSubmit={() => setInUse(false)}
    >
      <summary className={summary ? "fold-summary" : "hidden"}>{summary}</summary>
      {children}
    </details>
  );
}
