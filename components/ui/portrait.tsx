/** The same name always gets the same hue, so that speakers can be told apart at a glance. */
function hueOf(name: string): number {
  let hash = 0;
  for (const letter of name) hash = (hash * 47 + (letter.codePointAt(0) ?? 0)) % 360;
  return hash;
}

export function Portrait({ name, className = "size-9" }: { name: string; className?: string }) {
  const hue = hueOf(name);
  return (
    <span
      aria-hidden
      style={{ background: `oklch(0.36 0.05 ${hue})`, color: `oklch(0.93 0.04 ${hue})` }}
      className={`grid shrink-0 place-items-center rounded-full font-book font-semibold ${className}`}
    >
      {Array.from(name)[0]?.toUpperCase()}
    </span>
  );
}
