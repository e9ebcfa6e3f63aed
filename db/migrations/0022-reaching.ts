import { statements } from "./statements";

export const reaching = statements(
  `alter table reply_addresses
    add column turn_id uuid,
    add column move_version text,
    add column answers_notice boolean not null default false`,
  `alter table member_mail
    add column level_before_none text check (level_before_none in ('all', 'turns', 'digest'))`,
  `alter table mail_failures add column is_suppressed boolean not null default false`,
  `alter table discord_hooks add column thread_id text, add column problem text`,
  `create table discord_pings (
    member_id uuid primary key references members on delete cascade,
    user_id uuid not null references "user" on delete cascade,
    discord_id text not null
  )`,
  `create index on discord_pings (user_id)`,
);
