import type { ReactNode } from "react";
import { Why } from "@/components/ui/why";

/** One rule in a line, and a link to the rest. */
export function Lesson({ rule, children }: { rule: string; children: ReactNode }) {
  return (
    <p className="text-sm leading-snug text-soft">
      {children} <Why ruleset="curse" rule={rule} />
    </p>
  );
}
