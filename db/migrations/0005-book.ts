import { statements } from "./statements";

export const book = statements(
  `alter table games add column setup_entries integer`,
  `create index entries_between_scenes on entries (game_id, position, seq)
    where scene_id is null and channel = 'story'`,
  `create table book_edits (
    game_id uuid not null references games on delete cascade,
    subject uuid not null,
    title text,
    chapter text,
    rank integer,
    omitted boolean not null default false,
    bridge text not null default '',
    bridged_by uuid references members on delete set null,
    primary key (game_id, subject)
  )`,
  `create table book_links (
    game_id uuid primary key references games on delete cascade,
    token text not null unique
  )`,
  `create table book_consents (
    game_id uuid not null references games on delete cascade,
    user_id uuid not null references "user" on delete cascade,
    primary key (game_id, user_id)
  )`,
);
