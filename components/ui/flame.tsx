/** Vigil's logo. A `burning` one flickers as it appears, then holds still. */
export function Flame({ className = "h-5", burning }: { className?: string; burning?: boolean }) {
  return (
    <svg viewBox="0 0 20 32" className={`shrink-0 overflow-visible ${className}`} aria-hidden>
      <g className={burning ? "origin-bottom animate-flicker" : undefined}>
        <path d="M10 1c5 8 9 13 9 20a9 9 0 0 1-18 0C1 14 7 10 10 1Z" className="fill-amber" />
        <path d="M10 15c2 4 4 6 4 9a4 4 0 0 1-8 0c0-3 3-5 4-9Z" fill="#fff3d6" />
      </g>
    </svg>
  );
}
