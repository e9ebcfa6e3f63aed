import { statements } from "./statements";

export const reading = statements(
  `alter table members add column read_ranges jsonb not null default '{}'`,
);
