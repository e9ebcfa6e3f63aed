import { statements } from "./statements";

export const guidedStories = statements(
  `alter table games add column guide jsonb`,
  `create index guests_by_age on "user" (created_at) where email ~ '^guest:[^@]*$'`,
);
