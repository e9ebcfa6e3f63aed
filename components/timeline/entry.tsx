import type { ComponentProps } from "react";
import type { EntryData } from "./block-data";

/** The wrapper of a timeline entry. Links and read tracking find the entry by its id. */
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
