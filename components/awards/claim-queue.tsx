import { CommandButton } from "@/components/seat/command-button";
import { OnDemand } from "@/components/seat/on-demand";
import { OwnPart } from "@/components/seat/parts/markers";
import { entryPath } from "@/components/seat/paths";
import { Badge } from "@/components/ui/notice";
import { Fold } from "@/components/ui/panel";
import { Why } from "@/components/ui/why";
import { FIRST_CLAIMS, type PendingClaim } from "@/lib/awards/queue";
import { count } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import { Objection } from "./objection";

const OTHER_AMOUNTS = [2, 3, 4, 5];

/** Points are paid only if the GM has had any objection in sight. */
function verdictOn({ id, objection }: PendingClaim, points: number) {
  return { claimId: id, points, ...(points > 0 && !objection && { ifUndisputed: true }) };
}

interface QueueProps {
  seatView: SeatView;
  /** From the oldest. */
  claims: PendingClaim[];
}

/** The GM's one queue: its first few claims, each with what it cites and any objection. */
export function ClaimQueue({ seatView, claims }: QueueProps) {
  const first = claims.slice(0, FIRST_CLAIMS);
  const hasMore = claims.length > first.length;
  return (
    <>
      <p className="text-soft">
        Approve a detail that really came up in play, or a question that draws one out.{" "}
        {seatView.award && <Why ruleset={seatView.game.ruleset} rule={seatView.award.rule} />}
      </p>
      <ClaimList seatView={seatView} claims={first} />
      <ApproveAll claims={first} words={hasMore ? "Approve these" : "Approve all"} />
      {hasMore && <OnDemand part="claims" summary="The other claims" />}
    </>
  );
}

/** The rest of the queue. With it open, the GM has every claim in sight and can approve them all. */
export function OtherClaims({ seatView, claims }: QueueProps) {
  return (
    <>
      <ClaimList seatView={seatView} claims={claims.slice(FIRST_CLAIMS)} />
      <ApproveAll claims={claims} words="Approve all" />
    </>
  );
}

function ClaimList({ seatView, claims }: QueueProps) {
  return (
    <ul className="divide-y divide-line">
      {claims.map((claim) => (
        <li key={claim.id} className="space-y-2 py-3 first:pt-0 last:pb-0">
          <OwnPart name={claim.id}>
            <Evidence seatView={seatView} claim={claim} />
            {claim.contested ? <SecondLook claim={claim} /> : <Verdicts claim={claim} />}
          </OwnPart>
        </li>
      ))}
    </ul>
  );
}

/** Skips claims that have an objection, or whose post has been taken down. */
function ApproveAll({ claims, words }: { claims: PendingClaim[]; words: string }) {
  const undisputed = claims.filter(({ objection, quote }) => !objection && quote);
  return (
    undisputed.length > 1 && (
      <div className="flex flex-wrap gap-2">
        <CommandButton
          command="judgeClaims"
          input={{ verdicts: undisputed.map((claim) => verdictOn(claim, claim.points)) }}
          look="primary"
          className="w-full"
        >
          {words} {undisputed.length}
          {undisputed.length < claims.length && " undisputed"}
        </CommandButton>
      </div>
    )
  );
}

function Evidence({
  seatView: { game, names },
  claim,
}: {
  seatView: SeatView;
  claim: PendingClaim;
}) {
  return (
    <>
      <p className="text-sm text-soft">
        <a href={entryPath(game.id, { id: claim.entryId })} className="link">
          {names.seats[claim.seatId]}
        </a>{" "}
        remembers {names.characters[claim.about ?? ""]}{" "}
        {claim.contested && <Badge lit>{count(claim.points, "point")} paid</Badge>}{" "}
        {claim.changed && <Badge>post since {claim.changed}</Badge>}
      </p>
      {claim.quote && <blockquote className="font-book italic">{claim.quote}</blockquote>}
      {claim.cited.map(({ entryId, characterId, writer, excerpt }) => (
        <p key={entryId} className="border-l-2 border-line pl-3 text-sm text-soft">
          <a href={entryPath(game.id, { id: entryId })} className="link">
            Cites {names.characters[characterId ?? ""] ?? writer}
          </a>
          : {excerpt}
        </p>
      ))}
      <Objection>{claim.objection}</Objection>
    </>
  );
}

function Verdicts({ claim }: { claim: PendingClaim }) {
  const verdict = (points: number) => ({ verdicts: [verdictOn(claim, points)] });
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <CommandButton command="judgeClaims" input={verdict(claim.points)} className="grow">
          Approve
        </CommandButton>
        <CommandButton command="judgeClaims" input={verdict(0)} className="grow">
          Decline
        </CommandButton>
      </div>
      <Fold summary="Change the award">
        <div className="flex flex-wrap gap-2">
          {OTHER_AMOUNTS.map((points) => (
            <CommandButton key={points} command="judgeClaims" input={verdict(points)} small>
              {count(points, "point")}
            </CommandButton>
          ))}
        </div>
      </Fold>
    </>
  );
}

function SecondLook({ claim: { id: claimId } }: { claim: PendingClaim }) {
  return (
    <div className="flex flex-wrap gap-2">
      <CommandButton command="upholdAward" input={{ claimId }} className="grow">
        Let it stand
      </CommandButton>
      <CommandButton command="withdrawAward" input={{ claimId }} className="grow">
        Withdraw it
      </CommandButton>
    </div>
  );
}
