/** This URL with `from` set, so that the page keeps its entries; `null` if it needs no change. */
export function pinnedTo(start: string | null): string | null {
  const url = new URL(location.href);
  if (!start || url.searchParams.has("from")) return null;
  url.searchParams.set("from", start);
  return url.pathname + url.search;
}
