import { statements } from "./statements";

const ACCENTS = String.raw`[\u00ad\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u200b-\u200f\ufe00-\ufe0f]`;
const APOSTROPHES = String.raw`[\u02bc\u2018\u2019]`;
// Spelled out, because what `\w` takes for a letter depends on the server's locale and version.
const GAPS = String.raw`[\u0001-\u0026\u0028-\u002f\u003a-\u0060\u007b-\u00bf\u00d7\u00f7\u060c\u061b\u061f\u06d4\u0964\u0965\u2000-\u2bff\u2e00-\u2e7f\u3000-\u3004\u3008-\u3020\u30fb\U0001f000-\U0001faff]+`;
const UNSPACED = String.raw`([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\U00020000-\U0003ffff])`;

export const safety = statements(
  // Lines and veils are anonymous: no author and no time is stored, not even in the id.
  `create table boundaries (
    id uuid primary key,
    game_id uuid not null references games on delete cascade,
    kind text not null check (kind in ('line', 'veil')),
    topic text not null
  )`,
  `create unique index on boundaries (game_id, lower(topic))`,
  `create table scene_notes (
    scene_id uuid primary key references scenes on delete cascade,
    game_id uuid not null references games on delete cascade,
    member_id uuid not null references members on delete cascade,
    body text not null,
    html text not null,
    pinned_at timestamptz not null
  )`,
  `create index on scene_notes (game_id)`,
  `create table address_changes (
    user_id uuid primary key references "user" on delete cascade,
    address text not null,
    token_digest text not null,
    expires_at timestamptz not null
  )`,
  `alter table claims add column contested boolean not null default false`,
  // Postgres's own parser needs to know the language, and finds no words in Chinese or Japanese.
  `create function search_form(words text) returns text
    language sql immutable strict parallel safe
    return btrim(regexp_replace(regexp_replace(regexp_replace(
      replace(replace(replace(translate(
        normalize(lower(regexp_replace(normalize(words, nfkd), '${ACCENTS}', '', 'g')), nfc),
        'øłđðıς', 'olddiσ'), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'),
      '${APOSTROPHES}', '''', 'g'), '${UNSPACED}', ' \\1 ', 'g'), '${GAPS}', ' ', 'g'))`,
  // "l'eau" is indexed as "leau", and as "l" and "eau". An index refuses very long words.
  `create function search_words(words text) returns tsvector
    language sql immutable strict parallel safe
    return array_to_tsvector(array(
      select left(part, 64)
      from string_to_table(search_form(words), ' ') word,
        unnest(string_to_array(word, '''') || replace(word, '''', '')) part
      where part <> ''))`,
  `alter table posts add column words tsvector generated always as (search_words(text)) stored`,
  `create index posts_by_word on posts using gin (words)`,
);
