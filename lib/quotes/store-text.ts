import { sql, type RawBuilder } from "kysely";
import { versionOf } from "@/lib/engine/version";
import { rewrittenSince, type Edit } from "@/lib/platform/changed-since";
import { DONE, ok, refuse, type Refused, type Result } from "@/lib/platform/result";
import { followInClaims, linkClaims } from "./claims";
import { MAX_FORMER_SUMS, sumsLost } from "./former-words";
import { PROSE_VERSION } from "./links";
import { peopleMentioned } from "./mentioned";
import { renderText, type RenderedText } from "./render-text";
import { EVERY_KIND, KINDS, readTexts, type Kind, type LockedGame, type Text } from "./texts";

export const QUOTES_A_SECRET = refuse(
  "refused",
  "This quotes a whisper or the huddle to people who can't read it. Reply to that post instead, or take the quote out.",
);

const IS_STALE = sql`prose_version < ${PROSE_VERSION}`;

/** How many earlier forms of a text an edit may have started from. */
const MAX_VERSIONS = 8;

function typedOf({ body, quotes }: Text): string {
  return quotes?.typed ?? body;
}

/** Writes a rendered text over its row. `text` is the row as it is stored. */
async function storeText(game: LockedGame, text: Text, rendered: RenderedText): Promise<void> {
  const { db, table, audiencesToRefresh } = game;
  const columns = KINDS[text.kind];
  const update = (...changes: RawBuilder<unknown>[]): Promise<unknown> =>
    sql`update ${sql.table(columns.table)} set ${sql.join(changes)}
      where game_id = ${table.game.id} and ${sql.ref(columns.id)} = ${text.id}`.execute(db);
  const { body, html, quotes } = rendered;
  const isCurrent = sql`prose_version = ${PROSE_VERSION}`;
  const changes = [
    isCurrent,
    sql`${sql.ref(columns.body)} = ${body}`,
    sql`quotes = ${quotes && JSON.stringify(quotes)}::jsonb`,
  ];
  if (columns.html) changes.push(sql`${sql.ref(columns.html)} = ${html}`);
  const typed = quotes?.typed ?? body;
  if (text.kind === "post") {
    const lost = typed === typedOf(text) ? [] : sumsLost(text, rendered);
    changes.push(sql`text = ${rendered.text}, covered = ${rendered.covered},
      pictures = ${rendered.pictures}::uuid[],
      former_sums = case when retracted_at is null
        then (${lost}::int[] || former_sums)[:${sql.lit(MAX_FORMER_SUMS)}] else '{}' end`);
  } else if (text.kind !== "note") {
    // The public book withholds these names, even after their owners have changed them.
    changes.push(sql`mentioned = array(
      select distinct name from unnest(mentioned || ${peopleMentioned(table, typed)}::text[]) name
      where strpos(${typed}, name) > 0)`);
  }
  await update(...changes);
  // The table's trigger has marked the row stale again, because its words changed.
  if (body !== text.body) await update(isCurrent);
  if (html !== text.html) for (const key of text.audience) audiencesToRefresh.add(key);
  const versions = [text.quotes, quotes].filter((version) => version !== null);
  if (text.kind === "post" && versions.length > 0) await linkClaims(game, text.id, versions);
}

/** Renders stored texts again. */
export async function refreshTexts(game: LockedGame, texts: Text[]): Promise<void> {
  for (const text of texts) {
    const rendered = await renderText(game, text);
    if (rendered.quotes?.typed === typedOf(text)) {
      const versions = new Set([versionOf(text.body), ...(text.quotes?.versions ?? [])]);
      rendered.quotes.versions = [...versions].slice(0, MAX_VERSIONS);
    }
    await storeText(game, text, rendered);
  }
}

/** `rewrittenSince` for stored prose. The hiding or restoring of a quote's source is no change. */
export async function editedSince(
  game: LockedGame,
  { kind, id }: Pick<Text, "kind" | "id">,
  edit: Edit<string>,
  what: string,
): Promise<Refused | null> {
  const refusal = rewrittenSince(edit, what);
  if (!refusal) return null;
  const [text] = await readTexts(game, kind, sql`${sql.ref(KINDS[kind].id)} = ${id}`);
  return text?.quotes?.versions?.includes(edit.was ?? "") ? null : refusal;
}

/** Brings every quote of these posts into line with them, after an edit, a hiding or a retraction. */
export async function followSources(game: LockedGame, postIds: string[]): Promise<void> {
  const isQuoting = sql`quotes is not null and jsonb_exists_any(quotes -> 'postIds', ${postIds}::text[])`;
  for (const kind of EVERY_KIND) await refreshTexts(game, await readTexts(game, kind, isQuoting));
  await followInClaims(game, postIds);
}

/**
 * Links the quotes that an older release stored. Call it before a post's words change, since the
 * quotes are found by those words.
 */
export async function linkStaleQuotes(game: LockedGame): Promise<void> {
  for (const kind of EVERY_KIND) {
    const mayQuote = sql`${IS_STALE} and ${sql.ref(KINDS[kind].body)} ~* '\\[quote|>'`;
    await refreshTexts(game, await readTexts(game, kind, mayQuote));
  }
}

/** Renders up to `limit` of a game's stale texts of each kind, and returns how many there were. */
export async function refreshStale(game: LockedGame, limit: number): Promise<number> {
  const posts = await readTexts(game, "post", IS_STALE, limit);
  await refreshTexts(game, posts);
  // An older instance may have hidden, retracted or edited them.
  await followSources(
    game,
    posts.map(({ id }) => id),
  );
  if (posts.length === limit) return limit;
  let count = posts.length;
  for (const kind of EVERY_KIND.filter((each) => each !== "post")) {
    const texts = await readTexts(game, kind, IS_STALE, limit);
    await refreshTexts(game, texts);
    count += texts.length;
  }
  return count;
}

export async function readText(game: LockedGame, kind: Kind, id: string): Promise<Text> {
  const [text] = await readTexts(game, kind, sql`${sql.ref(KINDS[kind].id)} = ${id}`);
  if (!text) throw new Error(`There is no ${kind} ${id}.`);
  return text;
}

/** Gives a stored text new words, unless they quote a private post to others. */
export async function rewriteText(
  game: LockedGame,
  text: Text,
  words: Partial<Pick<Text, "body" | "editedAt">> = {},
): Promise<Result<RenderedText>> {
  const rendered = await renderText(game, { ...text, ...words });
  if (rendered.leaks) return QUOTES_A_SECRET;
  await storeText(game, text, rendered);
  return ok(rendered);
}

/** Renders a history, a pinned note or a bridge whose words have just been saved. */
export async function renderSaved(game: LockedGame, kind: Kind, id: string): Promise<Result> {
  const saved = await rewriteText(game, await readText(game, kind, id));
  return saved.ok ? DONE : saved;
}
