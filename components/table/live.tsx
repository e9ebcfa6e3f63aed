"use client";

import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { seatRoute, useSeat } from "@/components/seat/context";
import { usePartStore, useSnapshot } from "@/components/seat/parts/context";
import { Refusal } from "@/components/seat/refusal";

/** The pause between polls, by how long the reader has been idle. After the last, polling stops. */
const PACES = [
  { idleMs: 2 * 60_000, everyMs: 4000 },
  { idleMs: 15 * 60_000, everyMs: 30_000 },
  { idleMs: 60 * 60_000, everyMs: 120_000 },
];

const TROUBLES = {
  401: { ok: false, code: "signed-out", message: "You have been signed out. Your words are kept." },
  404: { ok: false, code: "not-found", message: "You no longer have a seat in this game." },
  503: {
    ok: false,
    code: "unavailable",
    message: "Vigil can't reach this game just now. Keep writing: your words are kept.",
  },
} as const;

type Trouble = keyof typeof TROUBLES;

/**
 * Polls the seat's pulse, and updates the page when it changes. It slows when the reader is idle,
 * and stops while the tab is hidden.
 */
export function Live() {
  const url = seatRoute(useSeat(), "pulse");
  const router = useRouter();
  const [store, shown] = [usePartStore(), useSnapshot()];
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  const poll = useEffectEvent(async () => {
    const response = await fetch(url, { signal: AbortSignal.timeout(20_000) });
    const { status } = response;
    setTrouble(status in TROUBLES ? (status as Trouble) : null);
    if (!response.ok) return;
    const { pulse } = (await response.json()) as { pulse: number };
    if (shown?.place) store?.catchUp(pulse);
    else if (pulse !== shown?.pulse) router.refresh();
  });

  useEffect(() => {
    let lastActive = Date.now();
    let lastPoll = Date.now();
    const timer = setInterval(() => {
      const pace = PACES.find(({ idleMs }) => Date.now() - lastActive < idleMs);
      if (document.hidden || !pace || Date.now() - lastPoll < pace.everyMs) return;
      lastPoll = Date.now();
      // A poll that fails while offline is simply followed by the next.
      poll().catch(() => undefined);
    }, 500);
    const watching = new AbortController();
    for (const sign of ["pointerdown", "pointermove", "keydown", "scroll", "visibilitychange"]) {
      const options = { signal: watching.signal, passive: true, capture: true };
      addEventListener(sign, () => (lastActive = Date.now()), options);
    }
    return () => {
      clearInterval(timer);
      watching.abort();
    };
  }, []);

  return (
    trouble && (
      <div className="fixed inset-x-2 top-16 z-40 mx-auto max-w-md rounded-lg bg-ground">
        <Refusal of={TROUBLES[trouble]} />
      </div>
    )
  );
}
