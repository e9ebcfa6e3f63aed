import { statements } from "./statements";

export const anyScript = statements(
  `alter table games add column language text not null default 'en'`,
  `alter table posts
    add column covered text not null default '',
    add column covered_words tsvector generated always as (search_words(covered)) stored`,
  `create index posts_by_covered_word on posts using gin (covered_words)`,
);
