import { OwnResult } from "./challenge/own-result";
import type { CurseProps } from "./common/props";
import { AftermathBoard, firstTelling } from "./removal/aftermath";
import { ownTurns } from "./removal/turns";

/** How the last Challenge ended, until it has been narrated, unless the viewer is its narrator. */
export function Outcome({ sight }: CurseProps) {
  const { removal, aftermath } = sight.view;
  // These decisions begin with the result.
  const isSettling = ownTurns(sight, "keep", "discard").length > 0;
  return (
    <>
      {!removal && aftermath && !firstTelling(sight) && (
        <section aria-label="How the Removal Challenge ended">
          <AftermathBoard sight={sight} fates={aftermath.fates} />
        </section>
      )}
      {!isSettling && <OwnResult sight={sight} />}
    </>
  );
}
