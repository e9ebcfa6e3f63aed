import type { ComponentProps } from "react";
import type { EntryData } from "./block-data";

/** An entry's place in the timeline, which links and the reader's mark go by. */
export function Entry({
  entry,
  className,
  children,
  ...rest
}: ComponentProps<"div"> & { entry: EntryData }) {
  return (
    <div id={`entry-${entry.id}`} className={className ? `entry ${className}` : "entry"} {...rest}>
      {entry.isUnread && <span role="img" aria-label="Unread" className="unread" />}
      {children}
    </div>
  );
}
