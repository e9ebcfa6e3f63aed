import { CommandButton } from "@/components/seat/command-button";
import { entryPath } from "@/components/seat/paths";
import { Badge } from "@/components/ui/notice";
import { Fold } from "@/components/ui/panel";
import { Why } from "@/components/ui/why";
import type { PendingClaim } from "@/lib/awards/queue";
import { count } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import { Objection } from "./objection";

const OTHER_AMOUNTS = [2, 3, 4, 5];

/** Points are paid only if the GM has had any objection in sight. */
function verdictOn({ id, objection }: PendingClaim, points: number) {
  return { claimId: id, points, ...(points > 0 && !objection && { ifUndisputed: true }) };
}

/** The GM's one queue: each claim with what it cites and any objection. */
export function ClaimQueue({ seatView, claims }: { seatView: SeatView; claims: PendingClaim[] }) {
  // "Approve all" skips claims that have an objection, or whose post has been taken down.
  const undisputed = claims.filter(({ objection, quote }) => !objection && quote);
  return (
    <>
      <p className="text-soft">
        Approve a detail that really came up in play, or a question that draws one out.{" "}
        {seatView.award && <Why ruleset={seatView.game.ruleset} rule={seatView.award.rule} />}
      </p>
      <ul className="divide-y divide-line">
        {claims.map((claim) => (
          <li key={claim.id} className="space-y-2 py-3 first:pt-0 last:pb-0">
            <Evidence seatView={seatView} claim={claim} />
            {claim.contested ? <SecondLook claim={claim} /> : <Verdicts claim={claim} />}
          </li>
        ))}
      </ul>
      {undisputed.length > 1 && (
        <div className="flex flex-wrap gap-2">
          <CommandButton
            command="judgeClaims"
            input={{ verdicts: undisputed.map((claim) => verdictOn(claim, claim.points)) }}
            look="primary"
            className="w-full"
          >
            Approve all {undisputed.length}
            {undisputed.length < claims.length && " undisputed"}
          </CommandButton>
        </div>
      )}
    </>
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
