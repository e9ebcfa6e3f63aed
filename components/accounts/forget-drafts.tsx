"use client";

import { useEffect } from "react";

/** Drafts are kept in the browser too, where deleting an account can't reach them. */
export function ForgetDrafts({ userId }: { userId: string }) {
  useEffect(() => {
    try {
      for (const storage of [localStorage, sessionStorage]) {
        const theirs = Object.keys(storage).filter((key) => key.startsWith(`vigil:${userId}:`));
        for (const key of theirs) storage.removeItem(key);
      }
    } catch {
      // A browser that refuses storage has kept nothing.
    }
  }, [userId]);
  return null;
}
