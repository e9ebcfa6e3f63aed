/** The same name always gets the same hue, so that speakers can be told apart at a glance. */
function hueOf(name: string): number {
  let hash = 0;
  for (const letter of name) hash = (hash * 47 + (letter.codePointAt(0) ?? 0)) % 360;
  return hash;
}

interface PortraitProps {
  name: string;
  /** A picture's id. Without one, the name's initial stands in. */
  picture?: string | null;
  className?: string;
}

export function Portrait({ name, picture, className = "size-9" }: PortraitProps) {
  const hue = hueOf(name);
  return (
    <span
      aria-hidden
      style={{
        backgroundColor: `oklch(0.36 0.05 ${hue})`,
        backgroundImage: picture ? `url(/pictures/${picture})` : undefined,
        color: `oklch(0.93 0.04 ${hue})`,
      }}
      className={`grid shrink-0 place-items-center rounded-full bg-cover font-book font-semibold ${className}`}
    >
      {!picture && Array.from(name)[0]?.toUpperCase()}
    </span>
  );
}
