import { Offers } from "@/components/offers/offers";
import { FirstScene, SceneControls } from "@/components/scenes/scene-controls";
import { SceneNoteForms } from "@/components/scenes/scene-notes";
import { CommandButton } from "@/components/seat/command-button";
import { Fold } from "@/components/ui/panel";
import type { Offer } from "@/lib/engine/offer";
import type { SeatView } from "@/lib/game/seat-view";
import type { SceneNote } from "@/lib/table/catch-up";
import type { RulesetScreens } from "./screens";

interface MovesProps {
  screens: RulesetScreens;
  seatView: SeatView;
}

/** The optional moves of one prominence that the ruleset's screens don't show themselves. */
function optionalMoves({ screens, seatView }: MovesProps, wanted: "likely" | "rare"): Offer[] {
  return seatView.offers.filter(
    (offer) =>
      !offer.turnId &&
      !screens.places(offer, seatView) &&
      (screens.prominence ? (screens.prominence(offer, seatView) ?? "rare") : "likely") === wanted,
  );
}

export function LikelyMoves(props: MovesProps) {
  const offers = optionalMoves(props, "likely");
  return (
    offers.length > 0 && (
      <section aria-label="You can">
        <Offers offers={offers} />
      </section>
    )
  );
}

/** Scenes, and the moves that are rare or final. Each kind is put away in a fold. */
export function OtherMoves({ notes, ...props }: MovesProps & { notes: SceneNote[] }) {
  const { seatView } = props;
  const { game, me, sideScenes } = seatView;
  const isGm = me.role === "gm";
  const rare = optionalMoves(props, "rare");
  const closesBook = isGm && game.phase === "epilogue";
  return (
    <div className="empty:hidden">
      {game.phase === "setup" && isGm && <FirstScene />}
      {game.phase === "play" && (isGm || (me.role === "player" && sideScenes)) && (
        <Fold summary={isGm ? "Scenes" : "Open a side scene"}>
          <SceneControls seatView={seatView} />
          {isGm && <SceneNoteForms seatView={seatView} notes={notes} />}
        </Fold>
      )}
      {(rare.length > 0 || closesBook) && (
        <Fold summary="More moves">
          <Offers offers={rare} />
          {closesBook && (
            <div className="flex flex-wrap gap-2">
              <CommandButton
                command="closeBook"
                input={{}}
                warning="Epilogues that haven't been written will be left out."
                small
              >
                Close the book now
              </CommandButton>
            </div>
          )}
        </Fold>
      )}
    </div>
  );
}
