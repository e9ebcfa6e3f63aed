import { statements } from "./statements";

export const mail = statements(
  `create table outbox (
    id uuid primary key,
    game_id uuid references games on delete cascade,
    member_id uuid references members on delete cascade,
    address text,
    lane uuid generated always as
      (coalesce(member_id, case when address is null then game_id end, id)) stored,
    intent jsonb not null,
    status text not null default 'pending'
      check (status in ('pending', 'sent', 'dropped', 'failed')),
    due_at timestamptz not null,
    attempts integer not null default 0,
    was_held boolean not null default false,
    deferred_at timestamptz,
    leased_until timestamptz,
    message_id text,
    problem text,
    created_at timestamptz not null,
    settled_at timestamptz
  )`,
  `create index on outbox (due_at) where status = 'pending'`,
  `create index on outbox (lane) where status = 'pending'`,
  `create index on outbox (member_id)`,
  `create index on outbox (game_id)`,
  `create unique index one_digest_at_a_time on outbox (member_id)
    where status = 'pending' and intent ->> 'kind' = 'digest'`,
  `create table shown_mail (
    id uuid primary key,
    seq integer generated always as identity,
    game_id uuid references games on delete cascade,
    recipient text not null,
    subject text not null,
    html text not null,
    text text not null,
    link jsonb,
    created_at timestamptz not null
  )`,
  `create index on shown_mail (game_id, seq)`,
  `create table member_mail (
    member_id uuid primary key references members on delete cascade,
    level text not null default 'all' check (level in ('all', 'turns', 'digest', 'none')),
    unsubscribe_token text not null unique,
    last_turn_mail_at timestamptz,
    last_digest_at timestamptz,
    recapped_to integer not null default 0
  )`,
  `create table mail_hours (
    user_id uuid primary key references "user" on delete cascade,
    quiet_from integer check (quiet_from between 0 and 23),
    quiet_until integer check (quiet_until between 0 and 23),
    digest_hour integer not null check (digest_hour between 0 and 23),
    check ((quiet_from is null) = (quiet_until is null))
  )`,
  `create table mail_failures (
    user_id uuid primary key references "user" on delete cascade,
    address text not null,
    problem text not null,
    failed_at timestamptz not null
  )`,
  `create table reply_addresses (
    token text primary key,
    member_id uuid not null references members on delete cascade,
    message_id text not null,
    channel text not null check (channel in ('story', 'talk', 'huddle')),
    scene_id uuid,
    thread_id uuid,
    answers_whisper boolean not null,
    recapped_to integer not null,
    secrets text[] not null,
    created_at timestamptz not null,
    unique (member_id, message_id)
  )`,
  `create table inbound_mail (
    member_id uuid not null references members on delete cascade,
    key text not null,
    received_at timestamptz not null,
    primary key (member_id, key)
  )`,
  `create table discord_hooks (
    game_id uuid primary key references games on delete cascade,
    url text not null,
    carries_story boolean not null,
    stopped_at timestamptz
  )`,
  // Most games have no webhook. Checking in a trigger saves a query on every change.
  `create function skip_unhooked() returns trigger language plpgsql as $$
  begin
    if exists (select from discord_hooks where game_id = new.game_id and stopped_at is null) then
      return new;
    end if;
    return null;
  end $$`,
  `create trigger only_with_a_webhook before insert on outbox
    for each row when (new.intent ->> 'kind' = 'discord') execute function skip_unhooked()`,
);
