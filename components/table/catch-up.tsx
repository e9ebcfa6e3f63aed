import { PinnedNote } from "@/components/scenes/scene-notes";
import { entryPath } from "@/components/seat/paths";
import { TurnLine } from "@/components/seat/turn-line";
import { buttonClass } from "@/components/ui/button";
import { Say } from "@/components/ui/say";
import { When } from "@/components/ui/when";
import { count } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import type { Absence, CatchUp } from "@/lib/table/catch-up";
import { FrozenOnMount, IfTrueOnMount } from "./on-mount";

/**
 * For someone back after days: the pinned notes, what happened to their character, and their turns.
 */
export function CatchUpPanel({ seatView, catchUp }: { seatView: SeatView; catchUp: CatchUp }) {
  const { absence, notes } = catchUp;
  const { me, scenes, game } = seatView;
  const mine = seatView.turns.filter(({ seatId }) => seatId === me.id);
  const pinned = scenes
    .toSorted((a, b) => Number(b.id === seatView.sceneId) - Number(a.id === seatView.sceneId))
    .flatMap(({ id, title }) =>
      notes.filter(({ sceneId }) => sceneId === id).map((note) => ({ note, title })),
    );
  return (
    <IfTrueOnMount when={absence !== null && game.phase !== "setup"}>
      <section
        aria-label="Catching up"
        className="space-y-4 rounded-xl border border-flame/60 bg-raised p-4 shadow-[0_0_2.5rem_-1rem_var(--color-amber)]"
      >
        <header>
          <h2 className="font-book text-2xl font-semibold">While you were away</h2>
          <FrozenOnMount>{absence && <Since absence={absence} />}</FrozenOnMount>
        </header>
        {pinned.length > 0 && (
          <div className="space-y-2">
            <h3 className="eyebrow">Where we are</h3>
            {pinned.map((props) => (
              <PinnedNote key={props.note.sceneId} {...props} />
            ))}
          </div>
        )}
        <FrozenOnMount>
          {absence && <Happenings seatView={seatView} absence={absence} />}
        </FrozenOnMount>
        {me.role !== "spectator" && (
          <div className="space-y-1">
            <h3 className="eyebrow">Now</h3>
            {mine.length === 0 && <p className="text-soft">Nobody is waiting for you.</p>}
            {mine.map((turn) => (
              <p key={turn.id}>
                <TurnLine seatView={seatView} turn={turn} />
                {turn.dueAt && (
                  <span className="text-soft">
                    , by <When at={turn.dueAt} />
                  </span>
                )}
              </p>
            ))}
          </div>
        )}
        <FrozenOnMount>
          {absence && (
            <a href={`#entry-${absence.firstId}`} className={buttonClass({}, "w-full")}>
              Read on from where you left off
            </a>
          )}
        </FrozenOnMount>
      </section>
    </IfTrueOnMount>
  );
}

function Since({ absence: { posts, since } }: { absence: Absence }) {
  return (
    <p className="text-soft">
      {posts > 0 ? count(posts, "new post") : "Play has moved on"} since <When at={since} />
    </p>
  );
}

function Happenings({ seatView, absence }: { seatView: SeatView; absence: Absence }) {
  if (absence.happenings.length === 0) return null;
  const { me, names, game } = seatView;
  const isOne = seatView.cast.filter(({ seat }) => seat === me.id).length === 1;
  const who = (isOne && names.characters[me.character ?? ""]) || "your characters";
  return (
    <div className="space-y-1">
      <h3 className="eyebrow">What happened to {who}</h3>
      <ul>
        {absence.happenings.map(({ id, says }) => (
          <li key={id}>
            <a
              href={entryPath(game.id, { id })}
              className="block py-1 font-book italic hover:text-flame"
            >
              <Say phrase={says} names={names} />
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
