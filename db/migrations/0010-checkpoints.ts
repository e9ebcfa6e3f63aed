import { statements } from "./statements";

export const checkpoints = statements(
  `create table checkpoints (
    game_id uuid primary key references games on delete cascade,
    last_event integer not null,
    state_version integer not null,
    state jsonb not null
  )`,
);
