import type { Search } from "@/lib/timeline/search/search";

export function searchPath(gameId: string, search?: Search): string {
  const { query, character, before } = search ?? {};
  const given = new URLSearchParams({
    ...(query && { q: query }),
    ...(character && { character }),
    ...(before && { before }),
  }).toString();
  return `/games/${gameId}/search${given && `?${given}`}`;
}
