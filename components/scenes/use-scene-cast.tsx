import { useState, type ReactNode } from "react";
import { SeatPicker } from "@/components/composer/seat-picker";
import type { Named } from "@/components/composer/voices";
import { useAim } from "@/components/drafts/use-draft";
import { CheckField } from "@/components/ui/field";
import { quoted } from "@/lib/engine/labels";
import type { SeatView } from "@/lib/game/seat-view";

export interface SceneCastProps {
  players: Named[];
  open: SeatView["scenes"];
  /** The seat of the player whose side scene this is. */
  sideOf?: string;
}

interface SceneCast {
  /** Left out for everyone. */
  cast?: string[];
  closes: string[];
  pickers: ReactNode;
}

/** Who is in a new scene, and which open scenes end as it begins. `draft` remembers the cast. */
export function useSceneCast(draft: string, { players, open, sideOf }: SceneCastProps): SceneCast {
  const [{ spotlight }, steer] = useAim(draft);
  const chosen = spotlight?.filter((seat) => players.some(({ id }) => id === seat));
  const cast = chosen ?? (sideOf ? [sideOf] : undefined);
  const [staysOpen, setStaysOpen] = useState<Record<string, boolean>>({});

  const picked = cast ?? players.map(({ id }) => id);
  // By default, an open scene ends if its whole cast is in the new scene.
  const ends = ({ id, cast }: SeatView["scenes"][number]): boolean =>
    !(staysOpen[id] ?? cast.some((seat) => !picked.includes(seat)));

  const pickers = (
    <>
      {players.length > 1 && (
        <SeatPicker
          label="Who is there?"
          seats={players}
          picked={picked}
          onChange={(seats) => steer({ spotlight: seats })}
        />
      )}
      {open.map((scene) => (
        <CheckField
          key={scene.id}
          label={`End ${quoted(scene.title)}`}
          checked={ends(scene)}
          onChange={({ target }) => setStaysOpen({ ...staysOpen, [scene.id]: !target.checked })}
        />
      ))}
    </>
  );
  return { cast, closes: open.filter(ends).map(({ id }) => id), pickers };
}
