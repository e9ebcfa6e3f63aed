import { playersIn } from "@/components/composer/voices";
import { CommandButton } from "@/components/seat/command-button";
import { Fold } from "@/components/ui/panel";
import { PrivateNotes } from "@/components/ui/private-notes";
import { Prose } from "@/components/ui/prose";
import { Section } from "@/components/ui/section";
import type { DeskItem } from "@/lib/desk/read";
import { phraseText } from "@/lib/engine/phrase";
import { versionOf } from "@/lib/engine/version";
import type { SeatView } from "@/lib/game/seat-view";
import { renderProse } from "@/lib/prose/render";
import { formOf, kindsAt } from "./kinds";
import { ItemForm, NotesForm, OpenSceneForm, PlayForm } from "./lazy";

interface DeskPartProps {
  sight: SeatView;
  /** An item's id, or an NPC's. */
  of: string;
  /** Empty for any seat but the GM's. */
  prepared: DeskItem[];
}

/** One thing on the desk: its words, the means to play it, and the means to change it. */
export function PreparedItem({ sight, of, prepared }: DeskPartProps) {
  const item = prepared.find(({ id, characterId }) => id === of && !characterId);
  const kind = item && kindsAt(sight).get(item.kind);
  if (!item || !kind) return null;
  const { id: itemId, content } = item;
  const summary = kind.summary?.(content.terms);
  const discard = (
    <CommandButton
      command="discardPrepared"
      input={{ itemId, was: versionOf(content) }}
      warning="This can't be undone."
      look="quiet"
      small
    >
      Throw it away
    </CommandButton>
  );
  return (
    <div className="space-y-3">
      {summary && <p className="text-sm text-soft">{summary}</p>}
      {content.body && <Prose html={renderProse(content.body).html} className="text-base" />}
      {content.notes && <PrivateNotes html={renderProse(content.notes).html} />}
      {item.isPlayed ? (
        <div className="flex flex-wrap gap-2">
          <CommandButton command="putBackPrepared" input={{ itemId }} small>
            Put it back on the desk
          </CommandButton>
          {discard}
        </div>
      ) : (
        <>
          <Play sight={sight} item={item} />
          <div data-other-answers>
            <Fold summary="Change it">
              <ItemForm kind={item.kind} form={formOf(kind)} saved={{ itemId, content }} />
              <div className="flex flex-wrap gap-2">{discard}</div>
            </Fold>
          </div>
        </>
      )}
    </div>
  );
}

function Play({ sight, item }: { sight: SeatView; item: DeskItem }) {
  const { kind, content, offer, whyNot } = item;
  const playing = { itemId: item.id, was: versionOf(content) };
  if (whyNot) return <p className="text-soft italic">{phraseText(whyNot, sight.names)}</p>;
  if (kind === "scene") {
    return <OpenSceneForm {...playing} players={playersIn(sight)} open={sight.scenes} />;
  }
  if (!offer) return <PlayForm {...playing} action={`Introduce ${content.title}`} />;
  const { action, fields, example, suggested = example } = offer;
  return (
    <PlayForm
      {...playing}
      action={phraseText(action, sight.names)}
      fields={fields}
      start={suggested}
    />
  );
}

/** The notes alone, for a scene whose words are in the story already. */
export function PreparedNotes({ of, prepared }: Omit<DeskPartProps, "sight">) {
  const content = prepared.find(({ id }) => id === of)?.content;
  return (
    content?.notes && (
      <Section title={`Now: ${content.title}`}>
        <PrivateNotes html={renderProse(content.notes).html} />
      </Section>
    )
  );
}

export function NpcNotes({ sight, of, prepared }: DeskPartProps) {
  const isNpc = sight.cast.some(({ id, seat }) => id === of && seat === null);
  if (sight.me.role !== "gm" || !isNpc) return null;
  const notes = prepared.find(({ characterId }) => characterId === of)?.content.notes;
  return <NotesForm characterId={of} notes={notes ?? ""} />;
}
