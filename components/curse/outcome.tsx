import { OwnResult } from "./challenge/own-result";
import type { CurseProps } from "./common/props";
import { AftermathBoard, firstTelling } from "./removal/aftermath";

/** How the last Challenge ended, until it has been narrated, unless the viewer is its narrator. */
export function Outcome({ sight }: CurseProps) {
  const { removal, aftermath } = sight.view;
  return (
    <>
      {!removal && aftermath && !firstTelling(sight) && (
        <section aria-label="How the Removal Challenge ended">
          <AftermathBoard sight={sight} fates={aftermath.fates} />
        </section>
      )}
      <OwnResult sight={sight} />
    </>
  );
}
