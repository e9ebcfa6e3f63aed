import { statements } from "./statements";

/** Each table that holds prose, and its column. */
const PROSE = { posts: "body", characters: "history", scene_notes: "body", book_edits: "bridge" };

/** Covers in angle brackets, and letters of a right-to-left script. */
const RENDERS_DIFFERENTLY = String.raw`>!|!<|< ?/? ?(spoiler|cw|tw|content|trigger)|[\u0590-\u08ff]`;

export const formerWords = statements(
  `alter table posts add column former_sums integer[] not null default '{}'`,
  `create index posts_with_former_words on posts (game_id) where former_sums <> '{}'`,
  `alter table characters add column mentioned text[] not null default '{}'`,
  `alter table book_edits add column mentioned text[] not null default '{}'`,
  // Marks only the few rows that have to be rendered again.
  `update characters set prose_version = 0 where history ~ '[@＠]'`,
  `update book_edits set prose_version = 0 where bridge ~ '[@＠]'`,
  ...Object.entries(PROSE).map(
    ([table, column]) => `update ${table} set prose_version = 0 where prose_version > 0
      and (${column} ~* '${RENDERS_DIFFERENTLY}' or strpos(${column}, 'This quote is private') > 0)`,
  ),
);
