import { randomUUID } from "node:crypto";
import type { Phrase } from "@/lib/engine/phrase";
import type { AudienceKey } from "@/lib/game/audience";
import type { Channel, Fact } from "@/lib/game/fact";
import type { Seat } from "@/lib/game/loaded-game";
import { mentionablesAt } from "@/lib/game/mentions";
import type { Place } from "@/lib/game/spotlight";
import { renderProse } from "@/lib/prose/render";
import { PROSE_VERSION } from "@/lib/quotes/links";
import type { GameTransaction } from "./game-transaction";
import { notifyReaders } from "./post-mail";

export const NOWHERE: Place = { sceneId: null, thread: null };

export interface Placement extends Place {
  audience?: AudienceKey[];
  channel?: Channel;
  batch?: number;
  /** For a reply, the post that it answers. */
  under?: { entryId: string; position: number; writerId: string };
}

type Content = { fact: Fact } | { postId: string; narrates?: string };

/** Adds an entry and returns its id. By default it is public and in the story's channel. */
export function addEntry(tx: GameTransaction, placement: Placement, content: Content): string {
  const { thread, under, audience = ["table"], channel = "story" } = placement;
  const id = randomUUID();
  const seq = ++tx.table.game.lastEntry;
  tx.added.entries.push({
    id,
    gameId: tx.table.game.id,
    seq,
    position: under?.position ?? thread?.position ?? seq,
    replyTo: under?.entryId ?? null,
    channel,
    audience,
    sceneId: thread ? thread.sceneId : placement.sceneId,
    threadId: thread?.id ?? null,
    ...("fact" in content ? { fact: JSON.stringify(content.fact) } : content),
    batch: placement.batch ?? null,
    memberId: tx.by?.member.id ?? null,
    createdAt: tx.now,
  });
  for (const key of audience) tx.audiencesToRefresh.add(key);
  const post = "postId" in content && tx.added.posts.find(({ id }) => id === content.postId);
  if (post) {
    const answered = tx.table.seats.filter((seat) => seat.member.id === under?.writerId);
    const mentioned = [...(post.mentions ?? []), ...answered.map((seat) => seat.id)];
    notifyReaders(tx, { id, audience }, mentioned);
  }
  return id;
}

/** Adds a public notice about the table, such as who has joined. */
export function addNotice(tx: GameTransaction, says: Phrase): void {
  addEntry(tx, NOWHERE, { fact: { says, weight: "notice" } });
}

export interface PostText {
  body: string;
  /** Whose voice it is in; `null` for the narrator's or the writer's own. */
  characterId: string | null;
  passage?: string;
}

/** Adds a post and returns its id. Nobody sees the post until `addEntry` gives it an entry. */
export function addPost(tx: GameTransaction, writer: Seat, post: PostText): string {
  const id = randomUUID();
  tx.added.posts.push({
    id,
    gameId: writer.gameId,
    memberId: writer.member.id,
    ...post,
    ...renderProse(post.body, { mentionable: mentionablesAt(tx.table) }),
    proseVersion: PROSE_VERSION,
    createdAt: tx.now,
  });
  return id;
}
