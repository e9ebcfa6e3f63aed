"use client";

import { useState, type FormEvent } from "react";
import { ProseField } from "@/components/composer/prose-field";
import { useAim } from "@/components/drafts/use-draft";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { versionOf } from "@/lib/engine/version";

/** The GM's private notes on an NPC who is in the cast. */
export function NotesForm({ characterId, notes }: { characterId: string; notes: string }) {
  const { send, busy, refusal } = useCommand("noteOnNpc");
  const [saves, setSaves] = useState(0);
  const draft = `desk/${characterId}/notes`;
  const [aim] = useAim(draft);
  const shown = versionOf(notes);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const inBox = String(new FormData(event.currentTarget).get("notes")).replaceAll("\r\n", "\n");
    const was = refusal?.newer?.version ?? (aim.isBegun ? aim.was : shown);
    send(
      (take) => ({ characterId, was, notes: take(draft) || inBox }),
      () => setSaves(saves + 1),
    );
  }

  return (
    <form onSubmit={submit} aria-label="Your notes" className="space-y-2">
      <ProseField
        // A box that has been typed in no longer shows the saved text.
        key={saves}
        label="Private notes"
        hint="The players never see these."
        placeholder="What do they want? What would people remember of them?"
        isPrivate
        name="notes"
        draft={draft}
        aim={{ was: shown }}
        initial={notes}
      />
      <Refusal of={refusal} />
      <div className="flex items-center gap-3">
        <Button type="submit" small busy={busy}>
          Save the notes
        </Button>
        <p role="status" className="text-sm text-soft">
          {saves > 0 && !aim.isBegun && "Saved."}
        </p>
      </div>
    </form>
  );
}
