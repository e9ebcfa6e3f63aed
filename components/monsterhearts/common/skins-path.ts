import { pagePath } from "@/components/seat/paths";

/**
 * `saved` names a Skin that has just been added. `write` names a piece of work in the editor: "new",
 * or "edit/", "copy/" or "file/" and the name of the Skin that it starts from.
 */
type Query = { saved: string } | { write: string };

export function skinsPath(gameId: string, query?: Query): string {
  return pagePath(gameId, "skins") + (query ? `?${new URLSearchParams(query)}` : "");
}
