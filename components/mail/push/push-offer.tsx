"use client";

import { useState } from "react";
import { Button } from "@/components/ui/button";
import { useFromBrowser } from "@/components/ui/use-from-browser";
import { HomeScreenSteps } from "./home-screen";
import { usePushDevice } from "./use-device";

const DECLINED = "vigil-push-declined";

/** A browser that refuses storage could not remember a "no", so it is not asked. */
function wasDeclined(): boolean {
  try {
    return localStorage.getItem(DECLINED) !== null;
  } catch {
    return true;
  }
}

/** Offers notifications to someone who has begun to wait, until this device says yes or no. */
export function PushOffer({ serverKey }: { serverKey: string }) {
  const { support, isOn, busy, said, problem, take } = usePushDevice(serverKey, false);
  const [isClosed, setClosed] = useState(false);
  const isDeclined = useFromBrowser(wasDeclined) ?? true;
  const isOffered = support === "able" || support === "needs-home-screen";
  if (isClosed || isDeclined || !(isOffered || problem)) return null;

  function close(): void {
    if (!isOn) localStorage.setItem(DECLINED, "yes");
    setClosed(true);
  }
  return (
    <aside aria-label="Notifications" className="space-y-2 rounded-xl border border-line p-3">
      <p role="status">{said ?? "Shall this device tell you when it is your turn?"}</p>
      {support === "needs-home-screen" && <HomeScreenSteps />}
      {problem}
      <div className="flex flex-wrap gap-2">
        {support === "able" && (
          <Button small busy={busy !== null} onClick={() => take(isOn ? "test" : "on")}>
            {isOn ? "Send a test" : "Notify me"}
          </Button>
        )}
        <Button small look="quiet" onClick={close}>
          {isOn ? "Done" : "No thanks"}
        </Button>
      </div>
    </aside>
  );
}
