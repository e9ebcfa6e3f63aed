import { statements } from "./statements";

export const signIn = statements(
  `create table sign_in_codes (
    address_digest text primary key,
    code_digest text not null,
    link_token text not null,
    tries integer not null,
    expires_at timestamptz not null
  )`,
  `alter table session add column device text, add column signed_in_at timestamptz`,
  `alter table invitations add column pass_expires_at timestamptz`,
);
