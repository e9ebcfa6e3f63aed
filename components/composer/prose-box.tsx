"use client";

import type { ComponentProps } from "react";
import { useDraft } from "@/components/drafts/use-draft";

type ProseBoxProps = Omit<ComponentProps<"textarea">, "value" | "onChange"> & {
  /** The name that its text is kept under until it has been sent. */
  draft: string;
};

/** A box for prose, which grows with its text and never loses it. */
export function ProseBox({ draft, className = "", ...rest }: ProseBoxProps) {
  const [body, setBody] = useDraft(draft);
  return (
    <textarea
      rows={3}
      {...rest}
      value={body}
      onChange={(event) => setBody(event.target.value)}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.metaKey || event.ctrlKey)) {
          event.currentTarget.form?.requestSubmit();
        }
      }}
      className={`control field-sizing-content max-h-[60dvh] min-h-22 font-book leading-relaxed ${className}`}
    />
  );
}
