import { CommandButton } from "@/components/seat/command-button";
import { Badge } from "@/components/ui/notice";
import { sentencesOf } from "@/lib/awards/sentences";
import { quotedSpeech } from "@/lib/engine/labels";
import { count } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import type { Post, PostClaim } from "@/lib/timeline/entries";
import { ClaimForm } from "./claim-form";
import { Objection } from "./objection";
import { ObjectionForm } from "./objection-form";

interface PostClaimsProps {
  seatView: SeatView;
  post: Post;
  /** The fallen character whom the post remembers. */
  about: string;
}

/** What a post in a conversation has earned, and the ways to claim, award and object. */
export function PostClaims({ seatView, post, about }: PostClaimsProps) {
  const { award, me, game } = seatView;
  const writer = seatView.seats.find(({ id }) => id === post.writer.seatId);
  if (!award) return null;
  const isOpen = game.phase === "play" && writer?.role === "player" && !post.whisperedTo;
  const isGm = isOpen && me.role === "gm";
  const playedThem = isOpen && seatView.cast.some(({ id, seat }) => id === about && seat === me.id);
  const unclaimed = sentencesOf(post.text).filter(
    (it) => !post.claims.some(({ quote }) => quote === it),
  );
  const isAwarded = post.claims.some(({ status }) => status === "approved");
  const verdict = ({ status, points }: PostClaim): string =>
    status === "approved"
      ? `+${count(points, award.name)}`
      : status === "pending"
        ? "claimed"
        : status;

  return (
    <div className="mt-2 space-y-2 text-sm empty:hidden">
      {post.claims.map((claim) => (
        <div key={claim.id} className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <p className="min-w-0 grow basis-48 text-soft">
            <Badge lit={claim.status === "approved"}>{verdict(claim)}</Badge>{" "}
            {claim.quote && <i className="font-book">{quotedSpeech(claim.quote)}</i>}
            {claim.quote === null && `from the ${seatView.gmTitle}`}
            <Objection>{claim.objection}</Objection>
          </p>
          {isGm && claim.status === "approved" && (
            <CommandButton
              command="withdrawAward"
              input={{ claimId: claim.id }}
              warning={`This takes back ${count(claim.points, award.name)}.`}
              look="quiet"
              small
            >
              Withdraw
            </CommandButton>
          )}
          {playedThem &&
            !post.writer.isMe &&
            !claim.objection &&
            ["pending", "approved"].includes(claim.status) && <ObjectionForm claimId={claim.id} />}
        </div>
      ))}
      {isOpen && post.writer.isMe && unclaimed.length > 0 && (
        <ClaimForm postId={post.id} about={about} sentences={unclaimed} award={award} />
      )}
      {/* Hidden while a claim is pending: it would look like Approve, and the post would be paid twice. */}
      {isGm && !post.removed && !post.claims.some(({ status }) => status === "pending") && (
        <div className="flex flex-wrap">
          <CommandButton command="awardUnasked" input={{ postId: post.id, points: 1 }} small>
            Award {isAwarded ? `another ${award.name}` : count(1, award.name)}
          </CommandButton>
        </div>
      )}
    </div>
  );
}
