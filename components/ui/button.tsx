import Link from "next/link";
import type { ComponentProps } from "react";

const LOOKS = {
  primary: "bg-amber text-soot font-semibold hover:brightness-110",
  plain: "border border-edge font-medium hover:border-flame hover:text-flame",
  quiet: "text-soft hover:text-flame",
  danger: "border border-alarm font-medium text-alarm hover:bg-alarm/10",
};

interface Look {
  look?: keyof typeof LOOKS;
  small?: boolean;
}

export function buttonClass({ look = "plain", small }: Look, extra = ""): string {
  const size = small ? "min-h-9 px-3 py-1 text-sm" : "min-h-11 px-4 py-2";
  return `inline-flex items-center justify-center gap-2 rounded-lg leading-tight transition-colors disabled:opacity-60 ${size} ${LOOKS[look]} ${extra}`;
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

/** A `busy` button keeps its focus; whatever it sends must be safe to send twice. */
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
