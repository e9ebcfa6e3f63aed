import { z } from "zod";
import { prose } from "@/lib/engine/limits";
import { voice } from "@/lib/game/voice";
import { refuse, type Result } from "@/lib/platform/result";
import { hasWords, spansOf } from "@/lib/prose/sentences";
import { typedWords } from "@/lib/quotes/words";
import { postInStory, type Posted } from "@/lib/timeline/write-post";
import { addClaims } from "@/lib/transaction/claims";
import { body, command, id } from "@/lib/transaction/command";
import { findThread } from "@/lib/transaction/threads";
import { arePublicPosts, cites, CLAIMED_TWICE, NOT_CITABLE } from "./claim";
import { MAX_DETAILS } from "./limits";

/**
 * A stretch of what was typed, as it reads in the post's plain text. The two differ where the
 * stretch holds markup. `null` if it isn't there, as when a spoiler covers it.
 */
function asRead(text: string, typed: string): string | null {
  if (text.includes(typed)) return hasWords(typed) ? typed : null;
  const words = typedWords(typed);
  const [first] = words;
  if (!first) return null;
  for (let start = text.indexOf(first); start >= 0; start = text.indexOf(first, start + 1)) {
    let end = start;
    const isHere = words.every((word) => {
      const at = text.indexOf(word, end);
      const isNext = at >= 0 && !hasWords(text.slice(end, at));
      end = at + word.length;
      return isNext;
    });
    if (isHere) return text.slice(start, end);
  }
  return null;
}

/** Posts in a conversation about one of the fallen, and claims its details, in one step. */
export const writeRemembrance = command({
  does: "remember the fallen",
  who: "playing",
  input: z.object({
    threadId: id,
    body,
    voice,
    details: z
      .array(prose)
      .max(MAX_DETAILS, `can be ${MAX_DETAILS} at most`)
      .default([])
      .describe(
        "Stretches of `body`, each a claim to one point. The GM reads the post without any, too.",
      ),
    cites: cites.default([]),
  }),
  async run(tx, me, { threadId, body, voice, details, cites }): Promise<Result<Posted>> {
    const thread = await findThread(tx, "id", threadId);
    if (!thread?.about || !thread.key) {
      return refuse("refused", "That isn't a conversation about one of the fallen.");
    }
    if (tx.table.game.phase !== "play") return refuse("refused", "The story is over.");
    if (me.role !== "player")
      return refuse("forbidden", "Only players earn points by remembering.");
    if (!(await arePublicPosts(tx, cites))) return NOT_CITABLE;
    const posted = await postInStory(tx, me, { threadId, body, voice });
    if (!posted.ok) return posted;

    const { postId } = posted.value;
    const text = tx.added.posts.find((post) => post.id === postId)?.text ?? "";
    const found = [...new Set(details.map((detail) => asRead(text, detail)))];
    const quotes = found.filter((quote) => quote !== null);
    if (quotes.length < found.length) {
      return refuse(
        "invalid",
        "Mark only words of this post that everyone can see: no spoiler or fold.",
      );
    }
    const inOrder = spansOf(text, quotes).map((span) => text.slice(...span));
    if (inOrder.length < quotes.length) return CLAIMED_TWICE;
    const post = { postId, postRevision: 1, threadId, seatId: me.id };
    addClaims(tx, post, inOrder.length > 0 ? inOrder : [null], cites);
    return posted;
  },
});
