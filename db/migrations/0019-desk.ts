import { statements } from "./statements";

export const desk = statements(
  `create table desk_items (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    member_id uuid not null references members on delete cascade,
    position integer not null,
    kind text not null,
    title text not null,
    body text not null,
    notes text not null,
    terms jsonb not null,
    played_at timestamptz,
    character_id text,
    unique (game_id, character_id)
  )`,
  `create index on desk_items (member_id)`,
);
