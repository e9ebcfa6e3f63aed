import { statements } from "./statements";

export const recruiting = statements(
  `create table recruiting_links (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    token text not null unique,
    seat_id uuid references seats on delete cascade,
    content_notes text not null,
    created_at timestamptz not null,
    closed_at timestamptz
  )`,
  `create index on recruiting_links (game_id)`,
  `create table applications (
    id uuid primary key,
    link_id uuid not null references recruiting_links on delete cascade,
    user_id uuid not null references "user" on delete cascade,
    name text not null,
    words text not null,
    status text not null default 'waiting',
    created_at timestamptz not null,
    unique (link_id, user_id)
  )`,
  `create index on applications (user_id)`,
);
