"use client";

import { Problem } from "@/components/ui/notice";
import { Why } from "@/components/ui/why";
import type { Refused } from "@/lib/result";
import { useSeat } from "./seat-context";

export function Refusal({ of: refusal }: { of: Refused | null }) {
  const { gameId, ruleset } = useSeat();
  if (!refusal) return null;
  return (
    <Problem>
      {refusal.message} {refusal.rule && <Why ruleset={ruleset} rule={refusal.rule} />}
      {refusal.code === "signed-out" && (
        <a href={`/sign-in?next=/games/${gameId}`} className="link">
          Sign in again
        </a>
      )}
    </Problem>
  );
}
