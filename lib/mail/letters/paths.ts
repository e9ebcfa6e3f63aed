import type { Channel } from "@/lib/game/fact";

export function turnPath(gameId: string): string {
  return `/games/${gameId}#turn`;
}

export function entryPath(gameId: string, entryId: string, channel: Channel = "story"): string {
  const tab = channel === "story" ? "" : `tab=${channel}&`;
  return `/games/${gameId}?${tab}from=${entryId}#entry-${entryId}`;
}

/** The unsubscribe page, where a person confirms with a button. */
export function unsubscribePath(token: string): string {
  return `/unsubscribe/${token}`;
}

/** The address that a mail program posts to for one-click unsubscribe (RFC 8058). */
export function oneClickPath(token: string): string {
  return `/api/mail/unsubscribe/${token}`;
}
