import Link from "next/link";
import type { ComponentProps } from "react";

interface Look {
  look?: "primary" | "plain" | "quiet" | "danger";
  small?: boolean;
}

export function buttonClass({ look = "plain", small }: Look, extra = ""): string {
  return `button button-${look}${small ? " button-small" : ""} ${extra}`.trimEnd();
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

/**
 * `busy` doesn't disable the button, which would lose the focus. Its action must be safe to repeat.
 */
export function Button({ look, small, busy, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      className={buttonClass({ look, small }, className)}
      {...rest}
    >
      {busy && (
        <span className="size-4 shrink-0 animate-spin rounded-full border-2 border-current border-t-transparent" />
      )}
      {children}
    </button>
  );
}

export function ButtonLink({
  look,
  small,
  className,
  ...rest
}: ComponentProps<typeof Link> & Look) {
  return <Link prefetch={false} className={buttonClass({ look, small }, className)} {...rest} />;
}
