import { statements } from "./statements";

export const push = statements(
  `create table push_devices (
    id uuid primary key,
    session_token text not null unique references session on delete cascade on update cascade,
    endpoint text not null,
    p256dh text not null,
    auth text not null,
    server_key text not null,
    created_at timestamptz not null
  )`,
  `create index on push_devices using hash (endpoint)`,
  `create table push_first (user_id uuid primary key references "user" on delete cascade)`,
  // Apart from `outbox`, where an instance that knows nothing of push would take them for mail.
  `create table outbox_pushes (
    outbox_id uuid not null references outbox on delete cascade,
    device_id uuid not null references push_devices on delete cascade,
    status text not null default 'pending'
      check (status in ('pending', 'sent', 'dropped', 'failed')),
    due_at timestamptz not null,
    attempts integer not null default 0,
    leased_until timestamptz,
    problem text,
    settled_at timestamptz,
    primary key (outbox_id, device_id)
  )`,
  `create index on outbox_pushes (due_at) where status = 'pending'`,
  `create index on outbox_pushes (device_id)`,
  // A trigger adds no query to a move. The lock skips a device that is being signed out, whose
  // foreign key would otherwise fail the move.
  `create function queue_pushes() returns trigger language plpgsql as $$
  begin
    insert into outbox_pushes (outbox_id, device_id, due_at)
    select new.id, push_devices.id, new.due_at
    from members
    join games on games.id = members.game_id and games.kind = 'real'
    join session on session.user_id = members.user_id
    join push_devices using (session_token)
    where members.id = new.member_id
    for key share of push_devices skip locked;
    return null;
  end $$`,
  `create trigger to_each_device after insert on outbox for each row
    when (new.intent ->> 'kind' in ('turn', 'reminder', 'mention', 'whisper'))
    execute function queue_pushes()`,
);
