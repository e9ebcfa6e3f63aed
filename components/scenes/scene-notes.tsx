import { Fold } from "@/components/ui/panel";
import { Prose } from "@/components/ui/prose";
import { Section } from "@/components/ui/section";
import { When } from "@/components/ui/when";
import { quoted } from "@/lib/engine/labels";
import type { SeatView } from "@/lib/game/seat-view";
import type { SceneNote } from "@/lib/table/catch-up";
import { SceneNoteForm } from "./lazy";

interface NotesProps {
  seatView: SeatView;
  notes: SceneNote[];
}

function PinnedNote({ note, title }: { note: SceneNote; title: string }) {
  return (
    <div className="space-y-1 border-l-2 border-flame/60 pl-3">
      <Prose html={note.html} className="text-base!" />
      <p className="text-sm text-soft">
        <i className="font-book">{title}</i>, pinned <When at={note.pinnedAt} />
      </p>
    </div>
  );
}

/** The open scenes' pinned notes. */
export function SceneNotes({ seatView, notes }: NotesProps) {
  if (notes.length === 0) return null;
  return (
    <Section title="Where we are">
      {seatView.scenes.map(({ id, title }) => {
        const note = notes.find(({ sceneId }) => sceneId === id);
        return note && <PinnedNote key={id} note={note} title={title} />;
      })}
    </Section>
  );
}

/** The GM's form for each open scene's note. */
export function SceneNoteForms({ seatView: { scenes }, notes }: NotesProps) {
  return scenes.map(({ id, title }) => {
    const note = notes.find(({ sceneId }) => sceneId === id);
    const where = scenes.length > 1 ? ` on ${quoted(title)}` : "";
    return (
      <Fold
        key={`${id} ${note?.pinnedAt.getTime()}`}
        summary={`${note ? "Change the note" : "Pin a note"}${where}`}
      >
        <SceneNoteForm sceneId={id} pinned={note?.body} />
      </Fold>
    );
  });
}
