export function turnPath(gameId: string): string {
  return `/games/${gameId}#turn`;
}

export function entryPath(gameId: string, entryId: string): string {
  return `/games/${gameId}?from=${entryId}#entry-${entryId}`;
}

/** The page with a button, for people. */
export function unsubscribePath(token: string): string {
  return `/unsubscribe/${token}`;
}

/** What a mail program posts to (RFC 8058). */
export function oneClickPath(token: string): string {
  return `/api/mail/unsubscribe/${token}`;
}
