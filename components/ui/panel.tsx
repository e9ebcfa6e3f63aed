import type { ReactNode } from "react";

interface PanelProps {
  id?: string;
  title?: ReactNode;
  /** Highlights the panel as the one that needs the reader's attention. */
  lit?: boolean;
  children: ReactNode;
}

export function Panel({ id, title, lit, children }: PanelProps) {
  const look = lit ? "border-flame/60 shadow-[0_0_2.5rem_-1rem_var(--color-amber)]" : "border-line";
  return (
    <section id={id} className={`space-y-3 rounded-xl border bg-raised p-4 ${look}`}>
      {title && <h2 className="font-book text-lg leading-snug font-semibold">{title}</h2>}
      {children}
    </section>
  );
}

interface FoldProps {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}

/** A collapsed section, as a `<details>`, so it opens without JavaScript. */
export function Fold({ summary, open, children }: FoldProps) {
  return (
    <details open={open}>
      <summary className="fold-summary">{summary}</summary>
      <div className="space-y-4 pt-1 pb-2">{children}</div>
    </details>
  );
}
