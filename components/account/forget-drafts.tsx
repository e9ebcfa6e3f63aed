"use client";

import { useEffect } from "react";

/** Drafts are kept in the browser too, where deleting an account can't reach them. */
export function ForgetDrafts({ userId }: { userId: string }) {
  useEffect(() => {
    try {
      const theirs = Object.keys(localStorage).filter((key) => key.startsWith(`vigil:${userId}:`));
      for (const key of theirs) localStorage.removeItem(key);
    } catch {
      // A browser that refuses storage has kept nothing.
    }
  }, [userId]);
  return null;
}
