import type { ReactNode } from "react";

interface SectionProps {
  title: ReactNode;
  /** Set at the right of the title. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A part of a panel or a sheet, under a small heading. */
export function Section({ title, aside, children }: SectionProps) {
  return (
    <section className="space-y-2">
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="eyebrow">{title}</h2>
        {aside && <p className="text-sm text-soft">{aside}</p>}
      </div>
      {children}
    </section>
  );
}
