import { buttonClass } from "@/components/ui/button";

export const X_CARD_ID = "x-card";

export function XMark({ className }: { className: string }) {
  return (
    <svg viewBox="0 0 20 28" fill="none" stroke="currentColor" className={className} aria-hidden>
      <rect x="1" y="1" width="18" height="26" rx="2.5" strokeWidth="1.25" />
      <path d="M6 9l8 10M14 9L6 19" strokeWidth="2" strokeLinecap="round" />
    </svg>
  );
}

/** Opens the X-card, which every page of a game holds. Opening it tells the server nothing. */
export function XCardButton({ look, className }: { look: "plain" | "quiet"; className?: string }) {
  return (
    <button
      type="button"
      popoverTarget={X_CARD_ID}
      aria-label="X-card"
      title="X-card: pause the scene, anonymously"
      className={buttonClass({ look }, `w-11 shrink-0 p-0! ${className ?? ""}`)}
    >
      <XMark className="h-6" />
    </button>
  );
}
