import { statements } from "./statements";

export const replyCuts = statements(
  `create table reply_cuts (
    post_id uuid not null references posts on delete cascade,
    position integer not null,
    user_id uuid not null references "user" on delete cascade,
    text text not null,
    follows text[] not null,
    primary key (post_id, position)
  )`,
  `create index on reply_cuts (user_id)`,
  // A trigger, so that an instance which has not been upgraded yet erases them too.
  `create function erase_reply_cuts() returns trigger language plpgsql as $$
  begin
    delete from reply_cuts where post_id = new.id;
    return null;
  end $$`,
  `create trigger cuts_go_with_their_post after update of retracted_at on posts
    for each row when (new.retracted_at is not null) execute function erase_reply_cuts()`,

  `create table other_addresses (
    user_id uuid not null references "user" on delete cascade,
    address text not null,
    was_theirs boolean not null,
    used_at timestamptz not null,
    primary key (user_id, address, was_theirs)
  )`,
  // Earlier changes of address are known from the last 30 days of the outbox: a link went to the new
  // address, and within a day a notice to the old one. A notice that could belong to either of two
  // people is left out, unless the time at which an address was verified decides it.
  `insert into other_addresses (user_id, address, was_theirs, used_at)
  with recursive notices as (
    select address, created_at from outbox
    where intent ->> 'subject' = 'Your Vigil address has changed' and address is not null
  ), candidates as (
    select notices.address as old_address, notices.created_at as moved_at,
      link.address as new_address,
      coalesce(notices.created_at - "user".email_verified
        between interval '0' and interval '1 second', false) as is_exact
    from notices
    join outbox link on link.intent ->> 'kind' = 'new-address' and link.address <> notices.address
      and link.created_at between notices.created_at - interval '1 day' and notices.created_at
    left join "user" on "user".email = link.address
    where "user".id is not null or exists (select from notices later
      where later.address = link.address and later.created_at > notices.created_at)
  ), moves as (
    select old_address, moved_at, case
      when count(distinct new_address) = 1 then min(new_address)
      when count(distinct new_address) filter (where is_exact) = 1
        then min(new_address) filter (where is_exact) end as new_address
    from candidates group by old_address, moved_at
  ), chain (user_id, address, used_at) as (
    select id, email, 'infinity'::timestamptz from "user"
    union
    select user_id, old_address, moved_at
    from chain join moves on new_address = chain.address and moved_at < chain.used_at
  )
  select user_id, address, true, max(used_at) from chain
  where used_at < 'infinity' group by user_id, address`,
  // Finishes earlier deletions. An invitation is marked used at the instant that its member joins.
  `update invitations set email = null
  where email not in (select email from "user") and exists (
    select from members where members.game_id = invitations.game_id
      and members.joined_at = invitations.used_at and members.user_id is null)`,
);
