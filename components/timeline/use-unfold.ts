import { useState } from "react";
import { usePartStore } from "@/components/seat/parts/context";
import type { Refused } from "@/lib/platform/result";

export interface Unfolding {
  unfold(): void;
  isLoading: boolean;
  problem: Refused | null;
}

/** Fetches the entries that were folded away with this one. */
export function useUnfold(entryId: string | undefined): Unfolding {
  const store = usePartStore();
  const [outcome, setOutcome] = useState<Refused | "loading" | null>(null);
  return {
    unfold() {
      if (!store || !entryId) return;
      store.keep([entryId]);
      setOutcome("loading");
      void store.update().then(setOutcome);
    },
    isLoading: outcome === "loading",
    problem: outcome === "loading" ? null : outcome,
  };
}
