import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Refused } from "@/lib/platform/result";
import { Problem } from "./notice";

/** Whether a change to the form may mend a refusal. A cut connection or a newer value outlasts one. */
export function isAboutInput({ code }: Refused): boolean {
  return code === "invalid" || code === "too-large" || code === "refused";
}

/** Why a form was not taken. It comes into view, and leaves the focus where it was for a retry. */
export function FormProblem({ of: refusal, children }: { of: Refused; children?: ReactNode }) {
  const box = useRef<HTMLParagraphElement>(null);
  const [outdated, setOutdated] = useState<Refused>();
  useEffect(() => {
    // On a phone, the message may have appeared behind the bar at the foot of the screen.
    box.current?.scrollIntoView({ block: "nearest" });
    const form = box.current?.closest("form");
    if (!form || !isAboutInput(refusal)) return;
    // Deferred, since a render before React has handled the event would undo the input.
    const onInput = () => setTimeout(() => setOutdated(refusal));
    form.addEventListener("input", onInput);
    return () => form.removeEventListener("input", onInput);
  }, [refusal]);
  if (refusal === outdated) return null;
  return (
    <Problem ref={box}>
      {refusal.message} {children}
    </Problem>
  );
}
