import { statements } from "./statements";

export const pitches = statements(
  `create table pitches (
    game_id uuid primary key references games on delete cascade,
    member_id uuid references members on delete set null,
    setting text not null,
    tone text not null,
    pace text not null,
    people text not null,
    expect text not null
  )`,
  `alter table games add column starter text`,
  `alter table games add column ready_made_taken jsonb not null default '[]'`,
);
