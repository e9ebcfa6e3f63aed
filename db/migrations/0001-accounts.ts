import { statements } from "./statements";

// Auth.js fixes the names of these tables. Its `account` table serves OAuth, which Vigil doesn't use.
export const accounts = statements(
  `create table "user" (
    id uuid primary key,
    email text not null unique,
    email_verified timestamptz,
    name text,
    image text,
    time_zone text,
    created_at timestamptz not null default now()
  )`,
  `create table session (
    session_token text primary key,
    user_id uuid not null references "user" on delete cascade,
    expires timestamptz not null
  )`,
  `create index on session (user_id)`,
  `create table verification_token (
    token text primary key,
    identifier text not null,
    expires timestamptz not null
  )`,
  `create table rate_limits (
    key text primary key,
    used integer not null,
    resets_at timestamptz not null
  )`,
);
