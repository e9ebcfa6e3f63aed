import type { CSSProperties } from "react";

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
  const style = {
    "--hue": hueOf(name),
    ...(picture && { backgroundImage: `url(/pictures/${picture})` }),
  };
  return (
    <span aria-hidden style={style as CSSProperties} className={`portrait ${className}`}>
      {!picture && Array.from(name)[0]?.toUpperCase()}
    </span>
  );
}
