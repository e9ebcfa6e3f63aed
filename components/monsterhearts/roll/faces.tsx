import { useId } from "react";
import { Group } from "@/components/ui/field";
import { Fold } from "@/components/ui/panel";
import { Portrait } from "@/components/ui/portrait";
import type { Json } from "@/lib/engine/offer";

export interface Face {
  /** `null` for nobody. */
  id: string | null;
  name: string;
  picture?: string | null;
  /** The Strings between them and the viewer, shown while they are picked. */
  ties?: string;
}

/** Two rows on a phone. A large cast has the rest in a fold. */
const MOST_SHOWN = 8;

interface FacesProps {
  faces: Face[];
  picked: Json | undefined;
  onPick(id: string | null): void;
}

/** A move's targets, as faces to touch. */
export function Faces({ faces, picked, onPick }: FacesProps) {
  const group = useId();
  const row = (some: Face[]) => (
    <div className="faces">
      {some.map(({ id, name, picture }) => (
        <label key={id}>
          <input
            type="radio"
            name={group}
            required
            checked={id === picked}
            onChange={() => onPick(id)}
          />
          {id ? (
            <Portrait name={name} picture={picture} className="" />
          ) : (
            <span className="nobody" />
          )}
          {name}
        </label>
      ))}
    </div>
  );
  const rest = faces.slice(MOST_SHOWN);
  return (
    <Group label="On whom?">
      <div ref={reveal}>{row(faces.slice(0, MOST_SHOWN))}</div>
      {rest.length > 0 && (
        <Fold summary="Someone else" open={rest.some(({ id }) => id === picked) || undefined}>
          {row(rest)}
        </Fold>
      )}
      <p role="status" className="mt-1 text-sm text-soft empty:hidden">
        {faces.find(({ id }) => id === picked)?.ties}
      </p>
    </Group>
  );
}

/** On a phone, the faces that a tap on a move brings up would be under the bottom bar. */
function reveal(faces: HTMLElement | null): void {
  const tapped = faces?.closest("form")?.querySelector("input:focus:not(:focus-visible)");
  if (tapped) faces?.scrollIntoView({ block: "nearest" });
}
