import { sentencesOf } from "@/lib/awards/sentences";
import type { SeatView } from "@/lib/game/seat-view";
import type { Post, PostClaim } from "@/lib/timeline/entries";

/** A post's claims, and what this seat can do about them. False and empty values are left out. */
export interface ClaimsData {
  postId: string;
  /** The fallen character whom the post remembers. */
  about: string;
  award: NonNullable<SeatView["award"]>;
  gmTitle: string;
  claims: (PostClaim & { mayWithdraw?: true; mayObject?: true })[];
  /** The sentences that its writer can still claim. */
  unclaimed?: string[];
  mayAward?: true;
}

/** `undefined` if there is nothing to show under the post. */
export function claimsOn(seatView: SeatView, post: Post, about: string): ClaimsData | undefined {
  const { award, me, game, gmTitle } = seatView;
  const writer = seatView.seats.find(({ id }) => id === post.writer.seatId);
  if (!award) return undefined;
  const isOpen = game.phase === "play" && writer?.role === "player" && !post.whisperedTo;
  const isGm = isOpen && me.role === "gm";
  const playedThem = isOpen && seatView.cast.some(({ id, seat }) => id === about && seat === me.id);
  const unclaimed = (isOpen && post.writer.isMe ? sentencesOf(post.text) : []).filter(
    (it) => !post.claims.some(({ quote }) => quote === it),
  );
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
