import { randomUUID } from "node:crypto";
import type { Phrase } from "@/lib/engine/phrase";
import type { AudienceKey } from "@/lib/games/audience";
import type { Place } from "@/lib/games/spotlight";
import type { Seat } from "@/lib/games/table";
import { renderProse } from "@/lib/prose/render";
import type { Channel, Fact } from "@/lib/timeline/fact";
import type { Change } from "./change";

export const NOWHERE: Place = { sceneId: null, thread: null };

export interface Placement extends Place {
  audience?: AudienceKey[];
  channel?: Channel;
  batch?: number;
}

type Content = { fact: Fact } | { postId: string; narrates?: string };

/** Adds to a timeline (the story's, for the whole table, unless told) and returns the entry's id. */
export function addEntry(change: Change, placement: Placement, content: Content): string {
  const { thread, audience = ["table"], channel = "story" } = placement;
  const id = randomUUID();
  const seq = ++change.table.game.lastEntry;
  change.added.entries.push({
    id,
    gameId: change.table.game.id,
    seq,
    position: thread?.position ?? seq,
    channel,
    audience,
    sceneId: thread ? thread.sceneId : placement.sceneId,
    threadId: thread?.id ?? null,
    ...("fact" in content ? { fact: JSON.stringify(content.fact) } : content),
    batch: placement.batch ?? null,
    memberId: change.by?.member.id ?? null,
    createdAt: change.now,
  });
  for (const key of audience) change.stirred.add(key);
  return id;
}

/** Tells the table of its own business, such as who has joined. */
export function addNotice(change: Change, says: Phrase): void {
  addEntry(change, NOWHERE, { fact: { says, weight: "notice" } });
}

export interface PostText {
  body: string;
  /** Whose voice it is in; `null` for the narrator's or the writer's own. */
  characterId: string | null;
  passage?: string;
}

/** Keeps what a seat's occupant wrote, and returns the post's id. An entry has yet to show it. */
export function addPost(change: Change, writer: Seat, post: PostText): string {
  const id = randomUUID();
  const { html, text, pictures } = renderProse(post.body);
  change.added.posts.push({
    id,
    gameId: writer.gameId,
    memberId: writer.member.id,
    ...post,
    html,
    text,
    pictures,
    createdAt: change.now,
  });
  return id;
}
