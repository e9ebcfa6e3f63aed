import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";

/**
 * A form's lit button. On a phone, the one inside `#turn` is drawn in the bottom bar (see
 * app/styles/table.css), so a decision shows only one at a time.
 */
export function MainButton({ className = "", children, ...button }: ComponentProps<typeof Button>) {
  return (
    <div className={`main-button ${className}`}>
      <Button type="submit" look="primary" {...button}>
        <span className="line-clamp-2">{children}</span>
      </Button>
    </div>
  );
}
