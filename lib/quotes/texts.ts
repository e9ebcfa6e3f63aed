import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { readerFor, type AudienceKey, type Reader } from "@/lib/game/audience";
import { membersOf, type LoadedGame } from "@/lib/game/loaded-game";
import type { Quotes } from "./links";

/** A game that is locked for a change. A `GameTransaction` is one. */
export interface LockedGame {
  db: Db;
  table: LoadedGame;
  audiencesToRefresh: Set<AudienceKey>;
}

/** Every kind of stored prose, with its table and the columns that differ between them. */
export const KINDS = {
  post: { table: "posts", id: "id", body: "body", html: "html", writer: "member_id" },
  history: {
    table: "characters",
    id: "id",
    body: "history",
    html: "history_html",
    writer: "member_id",
  },
  note: { table: "scene_notes", id: "scene_id", body: "body", html: "html", writer: "member_id" },
  bridge: { table: "book_edits", id: "subject", body: "bridge", html: null, writer: "bridged_by" },
} as const;

export type Kind = keyof typeof KINDS;

export const EVERY_KIND = Object.keys(KINDS) as Kind[];

/** A piece of prose that may hold quotes. */
export interface Text {
  kind: Kind;
  id: string;
  body: string;
  /** As it was last rendered. */
  html: string;
  quotes: Quotes | null;
  writerId: string | null;
  audience: AudienceKey[];
  /** A post's first entry; `null` for a post that is being written, and for other kinds. */
  seq: number | null;
  editedAt: Date | null;
}

/** All the keys that open a row of `posts`. A passage can have several entries. */
export const POST_AUDIENCE: RawBuilder<AudienceKey[]> = sql`array(
  select distinct unnest(audience) from entries where post_id = posts.id)`;

/** A game's texts of one kind that meet a condition on their table. Posts come oldest first. */
export async function readTexts(
  { db, table }: LockedGame,
  kind: Kind,
  condition: RawBuilder<unknown>,
  limit: number | null = null,
): Promise<Text[]> {
  const columns = KINDS[kind];
  const place =
    kind === "post"
      ? sql`${POST_AUDIENCE} as audience, edited_at,
          (select min(seq) from entries where post_id = posts.id) as seq`
      : sql`array['table'] as audience, null as edited_at, null as seq`;
  const { rows } = await sql<Omit<Text, "kind">>`
    select ${sql.ref(columns.id)} as id, ${sql.ref(columns.body)} as body,
      ${columns.html ? sql.ref(columns.html) : sql`''`} as html,
      ${sql.ref(columns.writer)} as writer_id, quotes, ${place}
    from ${sql.table(columns.table)}
    where game_id = ${table.game.id} and ${condition}
    order by seq limit ${limit}`.execute(db);
  return rows.map((row) => ({ ...row, kind }));
}

/** What a text's writer may read. Someone who has left keeps the keys that they had. */
export function writerOf(table: LoadedGame, { writerId }: Text): Reader {
  const member = membersOf(table).find(({ id }) => id === writerId);
  const seat = table.seats.find(({ id }) => id === member?.seatId);
  return member && seat
    ? readerFor({ ...seat, member })
    : { gameId: table.game.id, keys: ["table"], memberId: null };
}

/** Whether everyone who reads a text may read a post with this audience. */
export function isSharedWith(text: Text, audience: AudienceKey[]): boolean {
  return audience.includes("table") || text.audience.every((key) => audience.includes(key));
}
