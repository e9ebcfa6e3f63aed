import { statements } from "./statements";

export const games = statements(
  `create table games (
    id uuid primary key,
    kind text not null check (kind in ('real', 'practice', 'sample')),
    ruleset text not null,
    options jsonb not null,
    title text not null,
    phase text not null check (phase in ('setup', 'play', 'epilogue', 'finished')),
    turn_hours integer,
    auto_default boolean not null default false,
    deputy_id uuid,
    heirs_told_at timestamptz,
    wake_at timestamptz,
    state jsonb not null,
    state_version integer not null,
    last_event integer not null default 0,
    last_batch integer not null default 0,
    last_entry integer not null default 0,
    reversible_by uuid,
    pulses jsonb not null default '{}',
    created_at timestamptz not null,
    played_at timestamptz not null default now()
  )`,
  `create index on games (wake_at) where wake_at is not null`,
  `create index on games (played_at) where kind = 'practice'`,
  `create unique index one_sample_per_ruleset on games (ruleset) where kind = 'sample'`,
  `create table seats (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    role text not null check (role in ('gm', 'player', 'spectator')),
    position integer not null,
    quiet boolean not null default false,
    retired_at timestamptz,
    unique (game_id, position)
  )`,
  `create table members (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    seat_id uuid not null references seats on delete cascade,
    user_id uuid references "user" on delete set null,
    name text not null,
    read_marks jsonb not null default '{}',
    joined_at timestamptz not null,
    picked_at timestamptz not null,
    active_at timestamptz not null default now(),
    away_until timestamptz,
    left_at timestamptz,
    removed boolean not null default false
  )`,
  `create unique index one_member_per_seat on members (seat_id) where left_at is null`,
  `create index on members (game_id)`,
  `create index on members (user_id)`,
  `create table invitations (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    token text not null unique,
    role text not null check (role in ('player', 'spectator')),
    email text,
    seat_id uuid references seats on delete cascade,
    created_at timestamptz not null,
    used_at timestamptz,
    revoked_at timestamptz
  )`,
  `create index on invitations (game_id)`,
  `create table events (
    game_id uuid not null references games on delete cascade,
    seq integer not null,
    batch integer not null,
    version integer not null,
    event jsonb not null,
    seat_id uuid not null,
    acted_by text not null check (acted_by in ('self', 'order', 'default')),
    created_at timestamptz not null,
    primary key (game_id, seq)
  )`,
  `create function keep_events() returns trigger language plpgsql as $$
  begin
    if tg_op = 'DELETE' and not exists (select from games where id = old.game_id) then
      return old;
    end if;
    raise exception 'The event log is append-only.';
  end $$`,
  `create trigger append_only before update or delete on events
    for each row execute function keep_events()`,
  `create table requests (
    member_id uuid not null references members on delete cascade,
    key text not null,
    fingerprint text not null,
    answer jsonb not null,
    created_at timestamptz not null,
    primary key (member_id, key)
  )`,
  `create index on requests (member_id, created_at)`,
  `create index on requests (created_at)`,
  `create table characters (
    game_id uuid not null references games on delete cascade,
    id text not null,
    name text not null,
    history text not null,
    history_html text not null,
    member_id uuid references members on delete set null,
    primary key (game_id, id)
  )`,
  `create table scenes (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    position integer not null,
    kind text not null check (kind in ('scene', 'epilogue')),
    title text not null,
    chapter text,
    cast_seats jsonb,
    paused_at timestamptz,
    closed_at timestamptz,
    unique (game_id, position)
  )`,
  `create table threads (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    key text,
    kind text not null,
    title jsonb not null,
    about text,
    scene_id uuid references scenes on delete cascade deferrable initially deferred,
    position integer not null,
    opened_batch integer,
    closed_batch integer,
    unique (game_id, key)
  )`,
  `create table turns (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    key text not null,
    source text not null check (source in ('rules', 'table')),
    seat_id uuid not null references seats on delete cascade,
    kind text not null,
    task jsonb not null,
    audience text[] not null,
    blocking boolean not null,
    scene_id uuid,
    thread_id uuid,
    opened_at timestamptz not null,
    timed boolean not null default true,
    due_at timestamptz,
    seconds_left integer,
    remind_at timestamptz,
    warned_at timestamptz,
    nudged_at timestamptz,
    reported boolean not null default false
  )`,
  `create index on turns (game_id)`,
  `create index on turns (seat_id)`,
  `create table heartbeat (
    sole boolean primary key default true check (sole),
    ticked_at timestamptz not null,
    resumed_at timestamptz,
    swept_at timestamptz
  )`,
);
