import { unplayed } from "@/components/desk/kinds";
import { Offers } from "@/components/offers/offers";
import { FirstScene, SceneControls } from "@/components/scenes/scene-controls";
import { SceneNoteForms } from "@/components/scenes/scene-notes";
import { CommandButton } from "@/components/seat/command-button";
import { OnDemand } from "@/components/seat/on-demand";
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

function mayOpenScenes({ game, me, sideScenes }: SeatView): boolean {
  return game.phase === "play" && (me.role === "gm" || (me.role === "player" && sideScenes));
}

function closesBook({ game, me }: SeatView): boolean {
  return me.role === "gm" && game.phase === "epilogue";
}

/** Scenes, and the moves that are rare or final. Each kind is put away in a fold. */
export function OtherMoves(props: MovesProps) {
  const { screens, seatView } = props;
  const { phase } = seatView.game;
  const isGm = seatView.me.role === "gm";
  const ready = unplayed(seatView).length;
  const hasDesk =
    isGm && (phase === "setup" || phase === "play") && (ready > 0 || screens.pages?.desk);
  return (
    <div className="empty:hidden">
      {phase === "setup" && isGm && unplayed(seatView, "scene").length === 0 && <FirstScene />}
      {hasDesk && (
        <OnDemand
          part="desk"
          summary={ready > 0 ? `From your desk (${ready})` : "From your desk"}
        />
      )}
      {mayOpenScenes(seatView) && (
        <OnDemand part="scenes" summary={isGm ? "Scenes" : "Open a side scene"} />
      )}
      {(optionalMoves(props, "rare").length > 0 || closesBook(seatView)) && (
        <OnDemand part="more" summary="More moves" />
      )}
    </div>
  );
}

export function SceneMoves({ seatView, notes }: { seatView: SeatView; notes: SceneNote[] }) {
  return (
    mayOpenScenes(seatView) && (
      <>
        <SceneControls seatView={seatView} />
        {seatView.me.role === "gm" && <SceneNoteForms seatView={seatView} notes={notes} />}
      </>
    )
  );
}

export function RareMoves(props: MovesProps) {
  return (
    <>
      <Offers offers={optionalMoves(props, "rare")} />
      {closesBook(props.seatView) && (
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
    </>
  );
}
