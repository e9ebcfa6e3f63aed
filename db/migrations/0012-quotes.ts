import { statements } from "./statements";

/** Each table that holds prose, with the columns whose change calls for rendering it again. */
const PROSE = {
  posts: ["body", "hidden_at"],
  characters: ["history"],
  scene_notes: ["body"],
  book_edits: ["bridge"],
};

export const quotes = statements(
  // An instance of an older release knows nothing of `prose_version`, so a trigger resets it.
  `create function mark_prose_stale() returns trigger language plpgsql as $$
  begin
    new.prose_version := 0;
    return new;
  end $$`,
  ...Object.entries(PROSE).flatMap(([table, columns]) => [
    `alter table ${table}
      add column quotes jsonb,
      add column prose_version integer not null default 0`,
    `create index ${table}_by_prose_version on ${table} (prose_version, game_id)`,
    `create index ${table}_with_quotes on ${table} (game_id) where quotes is not null`,
    `create trigger prose_changed before update on ${table} for each row
      when (${columns.map((it) => `old.${it} is distinct from new.${it}`).join(" or ")})
      execute function mark_prose_stale()`,
  ]),
  `alter table claims
    add column sources uuid[] not null default '{}',
    add column withheld boolean not null default false`,
);
