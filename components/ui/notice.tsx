import type { ReactNode, Ref } from "react";

/** An error message, shown beside its cause and announced to screen readers. */
export function Problem({
  children,
  ref,
}: {
  children: ReactNode;
  ref?: Ref<HTMLParagraphElement>;
}) {
  if (!children) return null;
  return (
    <p
      ref={ref}
      role="alert"
      className="rounded-lg border border-alarm/50 bg-alarm/10 px-3 py-2 text-alarm"
    >
      {children}
    </p>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return <div className="rounded-lg border border-flame/40 bg-amber/10 px-3 py-2">{children}</div>;
}

/** An empty state: a placeholder that says what to do next. */
export function Empty({ children }: { children: ReactNode }) {
  return <p className="py-6 text-center font-book text-soft italic">{children}</p>;
}

export function Badge({ children, lit }: { children: ReactNode; lit?: boolean }) {
  return (
    <span data-lit={lit || undefined} className="badge">
      {children}
    </span>
  );
}
