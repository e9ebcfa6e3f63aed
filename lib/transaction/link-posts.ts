import type { AudienceKey } from "@/lib/game/audience";
import type { Refused } from "@/lib/platform/result";
import { findQuotes } from "@/lib/prose/quote-spans";
import { renderText } from "@/lib/quotes/render-text";
import { QUOTES_A_SECRET, readText, refreshTexts } from "@/lib/quotes/store-text";
import type { GameTransaction } from "./game-transaction";

/**
 * Links the quotes in a transaction's posts, and refuses if one would spread a secret. It runs
 * last, because only then are a post's readers known. A post without quotes costs no query.
 */
export async function linkAddedPosts(tx: GameTransaction): Promise<Refused | null> {
  const { posts, entries } = tx.added;
  const readersOf = (id: string): AudienceKey[] =>
    entries.filter(({ postId }) => postId === id).flatMap(({ audience }) => audience);

  for (const post of posts.filter(({ body }) => findQuotes(body).length > 0)) {
    const { id, body, memberId: writerId } = post;
    const readers = readersOf(id);
    // A passage that its own move doesn't show may be shown to anyone later.
    const audience: AudienceKey[] = readers.length > 0 ? readers : ["table"];
    const text = { kind: "post", id, body, html: "", quotes: null, writerId, audience } as const;
    const { leaks, quotes, ...shown } = await renderText(tx, {
      ...text,
      seq: null,
      editedAt: null,
    });
    if (leaks) return QUOTES_A_SECRET;
    Object.assign(post, shown, { quotes: quotes && JSON.stringify(quotes) });
  }

  // An earlier passage that is shown again may have new readers.
  for (const { postId } of entries) {
    if (!postId || posts.some(({ id }) => id === postId)) continue;
    const text = await readText(tx, "post", postId);
    const audience = [...text.audience, ...readersOf(postId)];
    if (text.quotes) await refreshTexts(tx, [{ ...text, audience }]);
  }
  return null;
}
