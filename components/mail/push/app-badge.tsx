"use client";

import { useEffect } from "react";

/**
 * Starts the service worker, and tells it which games wait for the reader. It sets the app's badge
 * from them, and closes the notices of turns that have been taken.
 */
export function AppBadge({ waiting }: { waiting: { id: string }[] }) {
  const ids = waiting.map(({ id }) => id).join();
  useEffect(() => {
    // Plain http has no worker, a private window may refuse one, and an iPhone's tab can't notify.
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    workers
      ?.register("/sw.js")
      .then(() => workers.ready)
      .then(({ active }) => {
        // Without pushes to keep it true, a badge would mislead.
        if (Notification.permission !== "granted") return;
        active?.postMessage({ waiting: ids ? ids.split(",") : [] });
      })
      .catch(() => undefined);
  }, [ids]);
  return null;
}
