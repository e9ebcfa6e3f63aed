import { CommandButton } from "@/components/seat/command-button";
import { Badge } from "@/components/ui/notice";
import { count } from "@/lib/engine/phrase";
import type { PostClaim } from "@/lib/timeline/entries";
import { ClaimForm } from "./claim-form";
import type { ClaimsData } from "./claims-data";
import { Objection } from "./objection";
import { ObjectionForm } from "./objection-form";

/** What a post in a conversation has earned, and the ways to claim, award and object. */
export function PostClaims(props: ClaimsData) {
  const { postId, about, award, gmTitle, claims, unclaimed, mayAward } = props;
  const isAwarded = claims.some(({ status }) => status === "approved");
  function verdict({ status, points, quote }: PostClaim): string {
    if (status === "approved") return `+${count(points, award.name)}`;
    if (status === "pending") return quote === null ? `with the ${gmTitle}` : "claimed";
    return status === "declined" && quote === null ? `read by the ${gmTitle}` : status;
  }

  return (
    <div className="mt-2 space-y-2 text-sm">
      {claims.map((claim) => (
        <div key={claim.id} className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <p className="min-w-0 grow basis-48 text-soft">
            <Badge lit={claim.status === "approved"}>{verdict(claim)}</Badge>{" "}
            {claim.quote && <bdi className="font-book italic">{claim.quote}</bdi>}
            {claim.quote === null && claim.status === "approved" && `from the ${gmTitle}`}
            <Objection>{claim.objection}</Objection>
          </p>
          {claim.mayWithdraw && (
            <CommandButton
              command="withdrawAward"
              input={{ claimId: claim.id }}
              warning={`This takes back ${count(claim.points, award.name)}, as far as they have any left.`}
              look="quiet"
              small
            >
              Withdraw
            </CommandButton>
          )}
          {claim.mayObject && <ObjectionForm claimId={claim.id} />}
        </div>
      ))}
      {unclaimed && (
        <ClaimForm
          postId={postId}
          about={about}
          sentences={unclaimed}
          award={award}
          hasMarks={claims.some(({ quote }) => quote !== null)}
        />
      )}
      {mayAward && (
        <div className="flex flex-wrap">
          <CommandButton command="awardUnasked" input={{ postId, points: 1 }} small>
            Award {isAwarded ? `another ${award.name}` : count(1, award.name)}
          </CommandButton>
        </div>
      )}
    </div>
  );
}
