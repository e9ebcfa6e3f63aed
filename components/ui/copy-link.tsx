"use client";

import { useRef, useState } from "react";
import { Button } from "./button";

export function CopyLink({ label, url }: { label: string; url: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState("Copy");

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setSaid("Copied");
    } catch {
      // Over plain HTTP there is no clipboard to write to, but the link is ready to copy by hand.
      setSaid("Selected");
    }
  }

  return (
    <div className="grid w-full grid-cols-[1fr_auto] gap-2">
      <input ref={box} readOnly aria-label={label} value={url} className="control text-soft" />
      <Button aria-live="polite" onClick={() => void copy()}>
        {said}
      </Button>
    </div>
  );
}
