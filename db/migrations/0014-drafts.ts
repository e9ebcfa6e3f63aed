import { statements } from "./statements";

export const wholeDrafts = statements(
  `alter table drafts add column intent jsonb not null default '{}'`,
  `create table sent_drafts (
    user_id uuid not null references "user" on delete cascade,
    game_id uuid not null references games on delete cascade,
    id text not null,
    key text not null,
    sent jsonb not null,
    sent_at timestamptz not null,
    primary key (user_id, game_id, id)
  )`,
  `create index on sent_drafts (game_id)`,
);
