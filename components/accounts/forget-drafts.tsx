"use client";

import { useEffect } from "react";

/** Erases a deleted account's drafts from this browser's storage, which the server can't reach. */
export function ForgetDrafts({ userId }: { userId: string }) {
  useEffect(() => {
    try {
      for (const storage of [localStorage, sessionStorage]) {
        const theirs = Object.keys(storage).filter((key) => key.startsWith(`vigil:${userId}:`));
        for (const key of theirs) storage.removeItem(key);
      }
    } catch {
      // Storage is blocked, so it holds no drafts.
    }
  }, [userId]);
  return null;
}
