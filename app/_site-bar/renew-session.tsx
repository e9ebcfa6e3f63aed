"use client";

import { useEffect } from "react";

/** Once a day, renews the session (rendering a page can't) and reports the browser's time zone. */
export function RenewSession() {
  useEffect(() => {
    if (document.cookie.includes("vigil-present=")) return;
    document.cookie = "vigil-present=1; path=/; max-age=86400; samesite=lax";
    const body = Intl.DateTimeFormat().resolvedOptions().timeZone;
    void Promise.allSettled([
      fetch("/api/auth/session"),
      fetch("/api/time-zone", { method: "PUT", body }),
    ]);
  }, []);
  return null;
}
