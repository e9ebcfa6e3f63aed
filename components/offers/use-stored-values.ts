import { useState } from "react";
import { useSeat } from "@/components/seat/context";
import { useFromBrowser } from "@/components/ui/use-from-browser";
import type { Offer } from "@/lib/engine/offer";
import { draftName, type Values } from "./values";

/** A form's non-prose values, kept in `sessionStorage` so that they survive a reload. */
export function useStoredValues(offer: Offer): [Values, (values: Values) => void] {
  const { userId, seatId } = useSeat();
  const key = `vigil:${userId}:${seatId}:${draftName(offer)}:${offer.type}:${offer.subject}`;
  const [chosen, setChosen] = useState<Values>();
  const kept = useFromBrowser(() => inStorage((storage) => storage.getItem(key)));
  function choose(values: Values): void {
    setChosen(values);
    inStorage((storage) =>
      Object.keys(values).length > 0
        ? storage.setItem(key, JSON.stringify(values))
        : storage.removeItem(key),
    );
  }
  return [chosen ?? (JSON.parse(kept ?? "{}") as Values), choose];
}

/** Storage may be full, or forbidden. The form works without it. */
function inStorage<Value>(work: (storage: Storage) => Value): Value | null {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}
