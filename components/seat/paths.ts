import type { Channel } from "@/lib/game/fact";

/**
 * The URL of one of the table's tabs. `from` is an entry or a thread that the page must include.
 */
export function tablePath(gameId: string, channel: Channel = "story", from?: string): string {
  const query = new URLSearchParams({
    ...(channel !== "story" && { tab: channel }),
    ...(from && { from }),
  }).toString();
  return `/games/${gameId}${query && `?${query}`}`;
}

export function entryPath(gameId: string, entry: { id: string; channel?: Channel }): string {
  return `${tablePath(gameId, entry.channel, entry.id)}#entry-${entry.id}`;
}

export function postPath(gameId: string, entryId: string): string {
  return `/games/${gameId}/posts/${entryId}`;
}

export function pagePath(gameId: string, name: string): string {
  return `/games/${gameId}/pages/${name}`;
}

/** The page that shows an on-demand part, for a reader without JavaScript. */
export function partPath(gameId: string, part: string, of: string): string {
  return `/games/${gameId}/parts/${part}${of && `?${new URLSearchParams({ of })}`}`;
}

/** Leads to the conversation about one of the fallen. */
export function rememberPath(gameId: string, character: string): string {
  return `/games/${gameId}/memorial?${new URLSearchParams({ remember: character })}`;
}
