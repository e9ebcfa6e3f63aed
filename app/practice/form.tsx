"use client";

import { useActionState } from "react";
import { Problem } from "@/components/ui/notice";
import { Submit } from "@/components/ui/submit";
import { startPracticeTable } from "./actions";

export function PracticeForm({ ruleset, isMain }: { ruleset: string; isMain: boolean }) {
  const [problem, send] = useActionState(startPracticeTable, "");
  return (
    <form action={send} className="space-y-2">
      <input type="hidden" name="ruleset" value={ruleset} />
      <Problem>{problem}</Problem>
      <Submit look={isMain ? "primary" : "plain"} className="w-full">
        Start a practice table
      </Submit>
    </form>
  );
}
