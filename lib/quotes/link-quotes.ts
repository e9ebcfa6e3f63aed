import { everyQuote, findQuotes, ownWords, type QuoteSpan } from "@/lib/prose/quote-spans";
import { linkIdOf, linkOf, type Link, type Quotes } from "./links";
import { matchQuote } from "./match";
import { originalsIn, originalsKept, readCandidates } from "./originals";
import { isPlaceholder, restoreQuotes } from "./placeholders";
import { membersNamed, peopleNamed } from "./speakers";
import type { LockedGame, Text } from "./texts";
import { wordsOf } from "./words";

/**
 * Finds the sources of a text's quotes. A quote that its last version had keeps its link, so only
 * new ones cost a query.
 */
export async function linkQuotes(
  game: LockedGame,
  text: Text,
): Promise<Pick<Quotes, "typed" | "links">> {
  const earlier = text.quotes ? [text.quotes] : [];
  const keptLink = (typed: string, span: QuoteSpan): Link | undefined =>
    linkOf({ typed, links: text.quotes?.links ?? [] }, span);
  const spansOf = (typed: string): QuoteSpan[] =>
    everyQuote(findQuotes(typed)).filter((span) => !isPlaceholder(typed, span));

  const own = restoreQuotes(text.body, earlier);
  const wanted = spansOf(own)
    .filter((span) => !keptLink(own, span))
    .map((span) => ({ ref: span.ref, words: ownWords(own, span) }));
  const candidates = wanted.length > 0 ? await readCandidates(game, text, wanted) : [];
  // A quoted post may have had placeholders of its own.
  const typed = restoreQuotes(
    own,
    candidates.flatMap(({ quotes }) => quotes ?? []),
  );
  const originals = [
    ...earlier.flatMap(originalsKept),
    ...candidates.flatMap((post) => originalsIn(game.table, text, post)),
  ];

  function newLink(span: QuoteSpan): Link {
    const referred = span.ref ? originals.find((it) => it.entryId.startsWith(span.ref)) : undefined;
    const quote = { ...span, words: wordsOf(ownWords(typed, span)) };
    const { from, isVerbatim } = matchQuote(quote, originals, referred);
    const sources = new Map(from.flatMap((it) => it.sources).map((it) => [it.postId, it]));
    if (text.kind === "post") sources.delete(text.id);
    const named = (isVerbatim ? peopleNamed : membersNamed)(game.table, span.speaker);
    const speakers = [...new Set([...named, ...from.flatMap((it) => it.speakers)])];
    return { id: linkIdOf(typed, span), sources: [...sources.values()], speakers, isVerbatim };
  }
  const links = new Map<string, Link>();
  for (const span of spansOf(typed)) {
    const id = linkIdOf(typed, span);
    if (!links.has(id)) links.set(id, keptLink(typed, span) ?? newLink(span));
  }
  return { typed, links: [...links.values()] };
}
