import { OnDemand } from "@/components/seat/on-demand";
import { OwnPart } from "@/components/seat/parts/markers";
import { Why } from "@/components/ui/why";
import { byPost, FIRST_POSTS, type PendingClaim, type PostClaims } from "@/lib/awards/queue";
import type { SeatView } from "@/lib/game/seat-view";
import { VerdictForm } from "./lazy";
import { Remembrance } from "./remembrance";
import { suggestedFor } from "./verdicts";

interface QueueProps {
  seatView: SeatView;
  /** From the oldest. */
  claims: PendingClaim[];
}

/** The conversation as the GM judges it: its first few waiting posts, and one button for them all. */
export function ClaimQueue({ seatView, claims }: QueueProps) {
  const { award, game } = seatView;
  const posts = byPost(claims);
  const first = posts.slice(0, FIRST_POSTS);
  return (
    <VerdictForm first={first.flat().map(suggestedFor)} awardName={award?.name ?? "point"}>
      <p className="text-sm leading-snug text-soft">
        A point for each detail that came up in play, and for a question that draws one out.{" "}
        {award && <Why ruleset={game.ruleset} rule={award.rule} />}
      </p>
      <Posts seatView={seatView} posts={first} />
      {posts.length > first.length && <OnDemand part="claims" summary="The other remembrances" />}
    </VerdictForm>
  );
}

/** The rest of the queue. While it is open, the GM's one answer covers it too. */
export function OtherClaims({ seatView, claims }: QueueProps) {
  return <Posts seatView={seatView} posts={byPost(claims).slice(FIRST_POSTS)} />;
}

function Posts({ seatView, posts }: { seatView: SeatView; posts: PostClaims[] }) {
  return (
    <ul className="space-y-3">
      {posts.map((claims, at) => {
        const [{ entryId, about }] = claims;
        return (
          <li key={entryId} className="space-y-2">
            {about !== posts[at - 1]?.[0].about && (
              <h3 className="eyebrow">Remembering {seatView.names.characters[about ?? ""]}</h3>
            )}
            <OwnPart name={`judge-${entryId}`}>
              <Remembrance seatView={seatView} claims={claims} />
            </OwnPart>
          </li>
        );
      })}
    </ul>
  );
}
