import type { ReactNode } from "react";
import { Why } from "@/components/ui/why";
import type { HeartsSeatView } from "./props";

interface LessonProps {
  sight: HeartsSeatView;
  rule: string;
  children: ReactNode;
}

/** One rule in a line, with the link to the rest of it. */
export function Lesson({ sight, rule, children }: LessonProps) {
  return (
    <p className="text-[0.9375rem] leading-snug text-soft">
      {children} <Why ruleset={sight.game.ruleset} rule={rule} />
    </p>
  );
}
