import { buttonClass } from "@/components/ui/button";

export const X_CARD_ID = "x-card";

/** Tilted, because an upright crossed box looks like a font's missing character. */
export function XMark({ className }: { className: string }) {
  return (
    <svg
      viewBox="0 0 20 28"
      fill="none"
      stroke="currentColor"
      className={`shrink-0 -rotate-10 ${className}`}
      aria-hidden
    >
      <rect
        x="1"
        y="1"
        width="18"
        height="26"
        rx="3"
        strokeWidth="1.25"
        className="fill-amber/15"
      />
      <path d="M6 9.5l8 9M14 9.5l-8 9" strokeWidth="2.25" strokeLinecap="round" />
    </svg>
  );
}

/** Opens the X-card's popover, which is on every page of a game. Opening it sends no request. */
export function XCardButton({ look, className }: { look: "plain" | "quiet"; className?: string }) {
  return (
    <button
      type="button"
      popoverTarget={X_CARD_ID}
      className={buttonClass({ look }, `shrink-0 max-desk:w-11 max-desk:p-0 ${className ?? ""}`)}
    >
      <XMark className="h-6 text-flame" />
      <span className="max-desk:sr-only">X-card</span>
    </button>
  );
}
