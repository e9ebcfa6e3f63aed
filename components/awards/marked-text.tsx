import { Fragment } from "react";
import { spansOf } from "@/lib/prose/sentences";

/** Plain text, with some stretches of it lit. */
export function MarkedText({ text, marks }: { text: string; marks: string[] }) {
  const spans = spansOf(text, marks);
  return (
    <>
      {spans.map(([start, end], at) => (
        <Fragment key={start}>
          {text.slice(spans[at - 1]?.[1] ?? 0, start)}
          <mark className="bg-amber/20 text-inherit shadow-[0_2px_var(--color-flame)]">
            {text.slice(start, end)}
          </mark>
        </Fragment>
      ))}
      {text.slice(spans.at(-1)?.[1] ?? 0)}
    </>
  );
}
