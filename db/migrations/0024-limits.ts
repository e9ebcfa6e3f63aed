import { statements } from "./statements";

/** Each table that holds prose, with the columns of its words and of their writer. */
const PROSE = [
  ["posts", "body", "member_id"],
  ["characters", "history", "member_id"],
  ["scene_notes", "body", "member_id"],
  ["book_edits", "bridge", "bridged_by"],
] as const;

/** An event this long carries a text, such as a Skin. A card play or a roll is far shorter. */
const LONG_EVENT = 4000;

export const limits = statements(
  `alter table "user" add column suspended_at timestamptz`,
  `create table admissions (
    address_digest text not null,
    path text not null,
    expires_at timestamptz not null,
    primary key (address_digest, path)
  )`,
  // Triggers keep the count, so that it costs no query and no way of storing prose can miss it.
  // It is per member, because the game's lock then covers the row.
  `create table stored_text (
    member_id uuid primary key references members on delete cascade,
    bytes bigint not null
  )`,
  `create function count_text(writer uuid, change integer) returns void language plpgsql as $$
  begin
    insert into stored_text select id, change from members where id = writer and change <> 0
    on conflict (member_id) do update set bytes = stored_text.bytes + excluded.bytes;
  end $$`,
  ...PROSE.flatMap(([table, words, writer]) => [
    `create function count_${table}() returns trigger language plpgsql as $$
    begin
      if tg_op <> 'INSERT' then perform count_text(old.${writer}, -octet_length(old.${words})); end if;
      if tg_op <> 'DELETE' then perform count_text(new.${writer}, octet_length(new.${words})); end if;
      return null;
    end $$`,
    // A post is deleted only with its game, which takes the count with it.
    `create trigger counted
      after insert or update of ${words}, ${writer} ${table === "posts" ? "" : "or delete"}
      on ${table} for each row execute function count_${table}()`,
    `select count_text(${writer}, sum(octet_length(${words}))::integer)
      from ${table} group by ${writer}`,
  ]),
  `create function count_events() returns trigger language plpgsql as $$
  begin
    perform count_text(id, octet_length(new.event::text))
    from members where seat_id = new.seat_id and left_at is null;
    return null;
  end $$`,
  `create trigger counted after insert on events for each row
    when (octet_length(new.event::text) > ${LONG_EVENT}) execute function count_events()`,
);
