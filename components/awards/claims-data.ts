import type { SeatView } from "@/lib/game/seat-view";
import { hasWords, overlap, sentenceSpans, spansOf } from "@/lib/prose/sentences";
import type { Post, PostClaim } from "@/lib/timeline/entries";

/** What a player's box in a conversation needs to know. */
export interface Remembering {
  /** The fallen character whom the conversation remembers. */
  about: string;
  award: NonNullable<SeatView["award"]>;
  gmTitle: string;
  /** The seat's own character, if they are among the fallen. The dead don't mourn. */
  lostVoice?: string;
}

/** `undefined` if this seat's posts in the thread can't earn anything. */
export function rememberingBy(
  { award, gmTitle, me, game, cast }: SeatView,
  about: string | null | undefined,
): Remembering | undefined {
  if (!about || !award || me.role !== "player" || game.phase !== "play") return undefined;
  const lost = cast.find(({ id, fate }) => id === me.character && fate !== "present");
  return { about, award, gmTitle, lostVoice: lost?.id };
}

/** A post's claims, and what this seat can do about them. False and empty values are left out. */
export interface ClaimsData extends Omit<Remembering, "lostVoice"> {
  postId: string;
  claims: (PostClaim & { mayWithdraw?: true; mayObject?: true })[];
  /** The sentences that its writer can still claim. */
  unclaimed?: string[];
  mayAward?: true;
}

function unclaimedIn({ text, claims }: Post): string[] {
  const claimed = spansOf(
    text,
    claims.flatMap(({ quote }) => quote ?? []),
  );
  const free = sentenceSpans(text).filter((span) => !claimed.some((it) => overlap(it, span)));
  return [...new Set(free.map((span) => text.slice(...span)))].filter(hasWords);
}

/** `undefined` if there is nothing to show under the post. */
export function claimsOn(seatView: SeatView, post: Post, about: string): ClaimsData | undefined {
  const { award, me, game, gmTitle } = seatView;
  const writer = seatView.seats.find(({ id }) => id === post.writer.seatId);
  if (!award) return undefined;
  const isOpen = game.phase === "play" && writer?.role === "player" && !post.whisperedTo;
  const isGm = isOpen && me.role === "gm";
  const playedThem = isOpen && seatView.cast.some(({ id, seat }) => id === about && seat === me.id);
  const isOwnRemembrance = isOpen && post.writer.isMe && post.characterId !== about;
  const unclaimed = isOwnRemembrance ? unclaimedIn(post) : [];
  // Not while a claim is pending: it would look like Approve, and the post would be paid twice.
  const mayAward = isGm && !post.removed && !post.claims.some(({ status }) => status === "pending");
  if (post.claims.length === 0 && unclaimed.length === 0 && !mayAward) return undefined;

  const mayObjectTo = ({ objection, status }: PostClaim): boolean =>
    playedThem && !post.writer.isMe && !objection && ["pending", "approved"].includes(status);
  return {
    postId: post.id,
    about,
    award,
    gmTitle,
    claims: post.claims.map((claim) => ({
      ...claim,
      mayWithdraw: (isGm && claim.status === "approved") || undefined,
      mayObject: mayObjectTo(claim) || undefined,
    })),
    unclaimed: unclaimed.length > 0 ? unclaimed : undefined,
    mayAward: mayAward || undefined,
  };
}
