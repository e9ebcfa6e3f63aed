import type { ReactNode } from "react";
import { Fold } from "@/components/ui/panel";

const IN_SIGHT = 5;
const LIST = "divide-y divide-line";

/** A list of `<li>`s, with all but the first few folded away. */
export function Rows({ children }: { children: ReactNode[] }) {
  if (children.length === 0) return null;
  const rest = children.slice(IN_SIGHT);
  return (
    <div>
      <ul className={LIST}>{children.slice(0, IN_SIGHT)}</ul>
      {rest.length > 0 && (
        <Fold summary={`${rest.length} more`}>
          <ul className={LIST}>{rest}</ul>
        </Fold>
      )}
    </div>
  );
}
