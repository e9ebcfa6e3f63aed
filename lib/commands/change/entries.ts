import { randomUUID } from "node:crypto";
import type { Phrase } from "@/lib/engine/phrase";
import type { AudienceKey } from "@/lib/games/audience";
import type { Place } from "@/lib/games/spotlight";
import type { Seat } from "@/lib/games/table";
import { renderProse } from "@/lib/prose/render";
import type { Channel, Fact } from "@/lib/timeline/fact";
import { mentionablesAt } from "@/lib/timeline/mentions";
import { alertReaders } from "./alerts";
import type { Change } from "./change";

export const NOWHERE: Place = { sceneId: null, thread: null };

export interface Placement extends Place {
  audience?: AudienceKey[];
  channel?: Channel;
  batch?: number;
  /** The post that it answers and stands under. */
  under?: { entryId: string; position: number; writerId: string };
}

type Content = { fact: Fact } | { postId: string; narrates?: string };

/** Adds to a timeline (the story's, for the whole table, unless told) and returns the entry's id. */
export function addEntry(change: Change, placement: Placement, content: Content): string {
  const { thread, under, audience = ["table"], channel = "story" } = placement;
  const id = randomUUID();
  const seq = ++change.table.game.lastEntry;
  change.added.entries.push({
    id,
    gameId: change.table.game.id,
    seq,
    position: under?.position ?? thread?.position ?? seq,
    replyTo: under?.entryId ?? null,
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
  const post = "postId" in content && change.added.posts.find(({ id }) => id === content.postId);
  if (post) {
    const answered = change.table.seats.filter((seat) => seat.member.id === under?.writerId);
    const mentioned = [...(post.mentions ?? []), ...answered.map((seat) => seat.id)];
    alertReaders(change, { id, audience }, mentioned);
  }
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
  change.added.posts.push({
    id,
    gameId: writer.gameId,
    memberId: writer.member.id,
    ...post,
    ...renderProse(post.body, { mentionable: mentionablesAt(change.table) }),
    createdAt: change.now,
  });
  return id;
}
