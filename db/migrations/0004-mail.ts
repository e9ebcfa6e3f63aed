import { statements } from "./statements";

export const mail = statements(
  `create table outbox (
    id uuid primary key,
    game_id uuid references games on delete cascade,
    member_id uuid references members on delete cascade,
    address text,
    intent jsonb not null,
    status text not null default 'pending'
      check (status in ('pending', 'sent', 'dropped', 'failed')),
    due_at timestamptz not null,
    attempts integer not null default 0,
    leased_until timestamptz,
    message_id text,
    problem text,
    created_at timestamptz not null,
    settled_at timestamptz
  )`,
  `create index on outbox (due_at) where status = 'pending'`,
  `create index on outbox (member_id)`,
  `create table shown_mail (
    id uuid primary key,
    game_id uuid references games on delete cascade,
    recipient text not null,
    subject text not null,
    html text not null,
    text text not null,
    created_at timestamptz not null
  )`,
  `create index on shown_mail (game_id, created_at)`,
);
