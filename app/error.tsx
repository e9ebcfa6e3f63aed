"use client";

import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Page, TopBar } from "@/components/ui/page";

const CHECK_EVERY_MS = 3000;
/** Limits the health checks from a forgotten tab. The button still works afterwards. */
const MAX_CHECKS = 600;

const OUTAGES = {
  away: "Vigil can't reach its database just now. This page comes back when it does.",
  "disk-full": "Vigil's disk is full: tell whoever runs this site.",
};

type Outage = keyof typeof OUTAGES;

export default function ErrorPage({ retry }: { retry: () => void }) {
  const outage = useOutage(retry);
  return (
    <>
      <title>The candle guttered · Vigil</title>
      <TopBar />
      <Page
        title="The candle guttered"
        lead={
          <span role="status">
            {outage ? OUTAGES[outage] : "Vigil couldn't show this page just now."} Anything that you
            were writing is kept.
          </span>
        }
      >
        <Button look="primary" onClick={retry}>
          Try again
        </Button>
      </Page>
    </>
  );
}

/**
 * What is wrong with the database. Next hides the cause from an error page, so this polls /api/health,
 * and calls `onOver` when the outage ends.
 */
function useOutage(onOver: () => void): Outage | null {
  const [outage, setOutage] = useState<Outage | null>(null);
  const checkHealth = useEffectEvent(async () => {
    const response = await fetch("/api/health", { cache: "no-store" });
    const { error } = (await response.json()) as { error?: { reason: Outage } };
    if (response.ok && outage) onOver();
    setOutage(error?.reason ?? null);
    return response.ok;
  });

  useEffect(() => {
    let checksLeft = MAX_CHECKS;
    async function watch(): Promise<void> {
      while (checksLeft > 0) {
        if (!document.hidden) {
          checksLeft--;
          if (await checkHealth().catch(() => false)) return;
        }
        await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS));
      }
    }
    void watch();
    return () => void (checksLeft = 0);
  }, []);
  return outage;
}
