import type { ReactNode } from "react";

/*
 * Server components mark with these where `split` cuts a page. Whatever is not marked belongs to the
 * part around it, so a missing mark costs bytes and never leaves anything stale.
 */

/** Its children are sent again only when they change, and not when their surroundings do. */
export function OwnPart({ children }: { name: string; children: ReactNode }): ReactNode {
  return children;
}

/** A list for `useRows`, of which only the rows that change are sent. Rows must be plain JSON. */
export const Rows: (props: { name: string; rows: unknown[] }) => null = () => null;
