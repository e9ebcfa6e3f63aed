"use client";

import { useFromBrowser } from "./use-from-browser";

/** A time in the reader's own zone. It is in UTC until the page has hydrated. */
export function When({ at }: { at: Date | string }) {
  const isBrowser = useFromBrowser(() => true);
  const iso = typeof at === "string" ? at : at.toISOString();
  const text = isBrowser
    ? new Date(at).toLocaleString(undefined, {
        day: "numeric",
        month: "short",
        hour: "numeric",
        minute: "2-digit",
      })
    : `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
  return <time dateTime={iso}>{text}</time>;
}
