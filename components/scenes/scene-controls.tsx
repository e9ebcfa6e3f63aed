import { playersIn } from "@/components/composer/voices";
import { CommandButton } from "@/components/seat/command-button";
import { Fold } from "@/components/ui/panel";
import type { SeatView } from "@/lib/game/seat-view";
import { SceneForm, SceneOpening } from "./lazy";

/**
 * Controls for opening and ending scenes. With no scene open, the GM's turn has the form instead.
 */
export function SceneControls({ seatView }: { seatView: SeatView }) {
  const { scenes, turns } = seatView;
  const players = playersIn(seatView);
  const newest = scenes.at(-1)?.id;
  if (seatView.me.role !== "gm") {
    return <SceneForm key={newest} players={players} open={[]} sideOf={seatView.me.id} />;
  }
  if (turns.some(({ kind, sceneId }) => kind === "lead" && !sceneId)) return null;
  return (
    <div>
      {scenes.map(({ id, title }) => (
        <div key={id} className="flex flex-wrap items-center gap-2">
          <p className="min-w-0 flex-1 font-book italic">{title}</p>
          <CommandButton
            command="closeScene"
            input={{ sceneId: id }}
            warning="Nobody can post in a scene that has ended."
            look="quiet"
            small
          >
            End the scene
          </CommandButton>
        </div>
      ))}
      <Fold key={newest} summary="Open a new scene">
        <SceneForm players={players} open={scenes} />
      </Fold>
    </div>
  );
}

/** Lets the GM draft the first scene while set-up waits on the players. */
export function FirstScene() {
  return (
    <Fold summary="Write the first scene while you wait">
      <SceneOpening />
      <p className="text-sm text-soft">
        Nobody else sees it yet. When set-up is done it will be here, ready to open.
      </p>
    </Fold>
  );
}
