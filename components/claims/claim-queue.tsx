import { entryPath } from "@/components/timeline/paths";
import { CommandButton } from "@/components/table/command-button";
import { Fold } from "@/components/ui/panel";
import { count } from "@/lib/engine/phrase";
import type { Sight } from "@/lib/games/sight";
import type { PendingClaim } from "@/lib/timeline/claims";

const OTHER_AMOUNTS = [2, 3, 4, 5];

/** The GM's one queue: each claim with what it cites and any objection. */
export function ClaimQueue({ sight, claims }: { sight: Sight; claims: PendingClaim[] }) {
  const { names, game } = sight;
  const verdict = (claim: PendingClaim, points: number) => ({
    verdicts: [{ claimId: claim.id, points }],
  });
  return (
    <>
      <ul className="divide-y divide-line">
        {claims.map((claim) => (
          <li key={claim.id} className="space-y-2 py-3 first:pt-0">
            <p className="text-sm text-soft">
              <a href={entryPath(game.id, { id: claim.entryId })} className="link">
                {names.seats[claim.seatId]}
              </a>
              , of {names.characters[claim.about ?? ""]}
            </p>
            <blockquote className="font-book italic">{claim.quote}</blockquote>
            {claim.cited.map(({ entryId, excerpt }) => (
              <p key={entryId} className="border-l-2 border-line pl-3 text-sm text-soft">
                <a href={entryPath(game.id, { id: entryId })} className="link">
                  Cites
                </a>
                : {excerpt}
              </p>
            ))}
            {claim.objection && <p className="text-alarm">Objection: {claim.objection}</p>}
            <div className="flex flex-wrap gap-2">
              <CommandButton
                command="judgeClaims"
                input={verdict(claim, claim.points)}
                className="grow"
              >
                Approve
              </CommandButton>
              <CommandButton command="judgeClaims" input={verdict(claim, 0)} className="grow">
                Decline
              </CommandButton>
            </div>
            <Fold summary="Change the award">
              <div className="flex flex-wrap gap-2">
                {OTHER_AMOUNTS.map((points) => (
                  <CommandButton
                    key={points}
                    command="judgeClaims"
                    input={verdict(claim, points)}
                    small
                  >
                    {count(points, "point")}
                  </CommandButton>
                ))}
              </div>
            </Fold>
          </li>
        ))}
      </ul>
      {claims.length > 1 && (
        <div className="flex flex-wrap gap-2">
          <CommandButton
            command="judgeClaims"
            input={{ verdicts: claims.map(({ id, points }) => ({ claimId: id, points })) }}
            look="primary"
            className="w-full"
          >
            Approve all {claims.length}
          </CommandButton>
        </div>
      )}
    </>
  );
}
