"use client";

import { FormProblem } from "@/components/ui/form-problem";
import { Why } from "@/components/ui/why";
import { signInPath } from "@/lib/accounts/sign-in-paths";
import type { Refused } from "@/lib/platform/result";
import { useSeat } from "./context";

export function Refusal({ of: refusal }: { of: Refused | null }) {
  const { ruleset } = useSeat();
  if (!refusal) return null;
  return (
    <FormProblem of={refusal}>
      {refusal.rule && <Why ruleset={ruleset} rule={refusal.rule} />}
      {refusal.code === "signed-out" && (
        <a
          href={signInPath({ next: location.href.slice(location.origin.length) })}
          className="link"
        >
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
    </FormProblem>
  );
}
