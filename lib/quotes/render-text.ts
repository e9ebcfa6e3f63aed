import { sql } from "kysely";
import { mayRead, type AudienceKey } from "@/lib/game/audience";
import { mentionablesAt } from "@/lib/game/mentions";
import { newToken } from "@/lib/platform/secrets";
import { mentionedIn } from "@/lib/prose/mentions";
import { everyQuote, findQuotes, rewriteQuotes, type QuoteSpan } from "@/lib/prose/quote-spans";
import { renderProse, type RenderedProse } from "@/lib/prose/render";
import { linkQuotes } from "./link-quotes";
import { linkOf, type Link, type Quotes, type Withheld } from "./links";
import { keyOf, placeholder } from "./placeholders";
import { isSharedWith, POST_AUDIENCE, writerOf, type LockedGame, type Text } from "./texts";

/** A text as its readers get it now. */
export interface RenderedText extends RenderedProse {
  /** With a placeholder for each withheld quote. */
  body: string;
  quotes: Quotes | null;
  /** True if the writer has just quoted a post that some of the readers can't read. */
  leaks: boolean;
}

const OPENS_FOR_READERS = "*This quotes a private post. Its readers can open the source.*";

interface SourceState {
  id: string;
  isRetracted: boolean;
  isHidden: boolean;
  audience: AudienceKey[];
  pictures: string[];
}

async function readSourceStates({ db }: LockedGame, links: Link[]): Promise<SourceState[]> {
  const ids = links.flatMap(({ sources }) => sources.map(({ postId }) => postId));
  if (ids.length === 0) return [];
  const { rows } = await sql<SourceState>`
    select id, retracted_at is not null as is_retracted, hidden_at is not null as is_hidden,
      ${POST_AUDIENCE} as audience, pictures::text[]
    from posts where id = any (${ids}::uuid[])`.execute(db);
  return rows;
}

/** Links a text's quotes, erases those of retracted posts, and marks those to be withheld. */
async function settleQuotes(game: LockedGame, text: Text): Promise<Quotes | null> {
  const linked = await linkQuotes(game, text);
  const states = await readSourceStates(game, linked.links);
  const sourcesOf = (link: Link | undefined): SourceState[] =>
    states.filter(({ id }) => link?.sources.some(({ postId }) => postId === id));
  const typed = rewriteQuotes(linked.typed, (span) =>
    sourcesOf(linkOf(linked, span)).some((it) => it.isRetracted) ? placeholder("removed") : null,
  );

  const writer = writerOf(game.table, text);
  function withheld(link: Link): Withheld | undefined {
    const isPrivate = ({ audience }: SourceState): boolean =>
      !mayRead(writer, audience) || !isSharedWith(text, audience);
    if (sourcesOf(link).some(isPrivate)) return "private";
    return sourcesOf(link).some(({ isHidden }) => isHidden) ? "removed" : undefined;
  }
  const links = new Map<string, Link>();
  const lostPictures: string[] = [];
  for (const span of everyQuote(findQuotes(typed))) {
    const link = linkOf({ ...linked, typed }, span);
    if (link) links.set(link.id, { ...link, withheld: withheld(link) });
    if (!link?.sources.length || !typed.slice(...span.inner).includes("picture:")) continue;
    const { pictures } = renderProse(typed.slice(...span.inner));
    lostPictures.push(...pictures.filter((id) => !states.some((it) => it.pictures.includes(id))));
  }
  if (links.size === 0 && typed === text.body) return null;
  const kept = [...links.values()];
  const postIds = [...new Set(kept.flatMap(({ sources }) => sources.map((it) => it.postId)))];
  return { typed, links: kept, postIds, lostPictures, salt: text.quotes?.salt ?? newToken() };
}

/** A quote as a tag that names its source. */
function asTag({ form, speaker }: QuoteSpan, entryId: string, words: string): string {
  const unmarked = form === "lines" ? words.replace(/^[^\S\n]*>/gm, "") : words;
  return `[quote=${speaker.replace(/[[\]]/g, "")} #${entryId}]${unmarked}[/quote]`;
}

/** Renders a text, with its quotes as their sources now stand. A text with none costs no query. */
export async function renderText(game: LockedGame, text: Text): Promise<RenderedText> {
  const { table } = game;
  // Someone who was mentioned may have changed their name since.
  const named = mentionedIn(text.html).map((name) => ({ id: "", name }));
  const mentionable = text.kind === "post" ? [...mentionablesAt(table), ...named] : [];
  const quotes = findQuotes(text.body).length > 0 ? await settleQuotes(game, text) : null;
  // Pictures are served only through the posts that show them, so a note shows their descriptions.
  const picture = (id: string): string | null =>
    text.kind === "note" || quotes?.lostPictures.includes(id) ? null : `/pictures/${id}`;
  const render = (body: string, sources?: Map<string, string>): RenderedProse => {
    const rendered = renderProse(body, { mentionable, picture, sources });
    return { ...rendered, mentions: rendered.mentions.filter(Boolean) };
  };
  if (!quotes) return { ...render(text.body), body: text.body, quotes, leaks: false };

  let leaks = false;
  const body = rewriteQuotes(quotes.typed, (span) => {
    const why = linkOf(quotes, span)?.withheld;
    leaks ||= why === "private" && text.body.includes(quotes.typed.slice(span.start, span.end));
    return why ? placeholder(why, keyOf(quotes, span)) : null;
  });
  const sources = new Map<string, string>();
  const linked = rewriteQuotes(quotes.typed, (span, words) => {
    const link = linkOf(quotes, span);
    if (link?.withheld === "removed") return placeholder("removed");
    const entryId = link?.sources[0]?.entryId;
    if (!entryId) return null;
    sources.set(entryId, `/games/${table.game.id}/posts/${entryId}`);
    // All its readers get one rendering, so a private quote keeps only its link. That opens for
    // those who may read the source.
    if (link.withheld) return `[quote=#${entryId}]${OPENS_FOR_READERS}[/quote]`;
    return asTag(span, entryId, words);
  });
  return { ...render(linked, sources), body, quotes, leaks };
}
