"use client";

import { useEffect, useRef } from "react";
import { Problem } from "@/components/ui/notice";
import { Why } from "@/components/ui/why";
import type { Refused } from "@/lib/platform/result";
import { useSeat } from "./context";

export function Refusal({ of: refusal }: { of: Refused | null }) {
  const { gameId, ruleset } = useSeat();
  const box = useRef<HTMLParagraphElement>(null);
  // On a phone, the message may have appeared behind the bar at the foot of the screen.
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [refusal]);
  if (!refusal) return null;
  return (
    <Problem ref={box}>
      {refusal.message} {refusal.rule && <Why ruleset={ruleset} rule={refusal.rule} />}
      {refusal.code === "signed-out" && (
        <a href={`/sign-in?next=/games/${gameId}`} className="link">
          Sign in again
        </a>
      )}
      {refusal.newer?.text && (
        <span
          dir="auto"
          className="mt-2 block border-l-2 border-alarm/50 pl-3 font-book whitespace-pre-wrap text-ink"
        >
          {refusal.newer.text}
        </span>
      )}
    </Problem>
  );
}
