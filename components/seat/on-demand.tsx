"use client";

import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useFromBrowser } from "@/components/ui/use-from-browser";
import type { Refused } from "@/lib/platform/result";
import { useSeat } from "./context";
import { usePart, usePartStore, useSnapshot } from "./parts/context";
import { nameOf } from "./parts/patch";
import { partPath } from "./paths";
import { Refusal } from "./refusal";

interface PartProps {
  /** A key of the ruleset's `screens.parts`, or of the table's own in components/table/parts.tsx. */
  part: string;
  /** Which one, if the part is about a seat, a character or the like. */
  of?: string;
}

interface OnDemandProps extends PartProps {
  summary: ReactNode;
  /** Whether it starts open. */
  open?: boolean;
  id?: string;
  className?: string;
  /** Replaces the look of an ordinary fold's summary. */
  summaryClassName?: string;
}

/** A fold whose content is fetched when it is opened, and kept fresh until it is closed. */
export function OnDemand(props: OnDemandProps) {
  const { part, of, summary, summaryClassName = "fold-summary", ...details } = props;
  const [fold, setFold] = useState<HTMLDetailsElement | null>(null);
  const [toggled, setToggled] = useState<boolean>();
  // It may have been opened before the page's scripts came.
  const isOpen = toggled ?? fold?.open ?? false;
  return (
    <details
      {...details}
      ref={setFold}
      onToggle={({ currentTarget }) => setToggled(currentTarget.open)}
    >
      <summary className={summaryClassName}>{summary}</summary>
      <div className="space-y-4 pt-1 pb-2">
        <Fetched part={part} of={of} isWanted={isOpen} />
      </div>
    </details>
  );
}

/** An on-demand part without the fold. Without JavaScript it is a link to the part's own page. */
export function Fetched({ part, of = "", isWanted = true }: PartProps & { isWanted?: boolean }) {
  const { gameId, seatId } = useSeat();
  const store = usePartStore();
  const fetched = usePart(nameOf({ part, of }));
  const isBrowser = useFromBrowser(() => true);
  const [tries, setTries] = useState(0);
  const snapshot = useSnapshot();
  const [[problem, failedAt] = [], setFailure] = useState<[Refused | null, unknown]>();
  const onAnswer = useEffectEvent((refusal: Refused | null) => setFailure([refusal, snapshot]));

  useEffect(() => {
    if (!isWanted || !store) return;
    const forget = store.want({ part, of });
    void store.update().then((refusal) => onAnswer(refusal));
    return () => {
      forget();
      setFailure(undefined);
    };
  }, [store, seatId, part, of, isWanted, tries]);

  if (!isBrowser) {
    return (
      <a href={partPath(gameId, part, of)} className="link">
        Open this as a page
      </a>
    );
  }
  // A failure is forgotten when a later update has brought the part.
  const hasFailed = problem && (!fetched || failedAt === snapshot);
  return (
    <>
      {hasFailed && (
        <div className="space-y-2">
          <Refusal of={problem} />
          <Button small onClick={() => setTries(tries + 1)}>
            Try again
          </Button>
        </div>
      )}
      {fetched?.[2]}
      {isWanted && !fetched && !problem && (
        <p role="status" className="animate-pulse py-2 text-sm text-soft">
          Loading…
        </p>
      )}
    </>
  );
}
