"use client";

import type { FormEvent } from "react";
import { DraftQuestions } from "@/components/drafts/draft-questions";
import { useAim, useDraft } from "@/components/drafts/use-draft";
import { CommandButton } from "@/components/seat/command-button";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { Labelled } from "@/components/ui/field";
import { versionOf } from "@/lib/engine/version";

export function SceneNoteForm({ sceneId, pinned }: { sceneId: string; pinned?: string }) {
  const { send, busy, refusal } = useCommand("pinSceneNote");
  const name = `pinned:${sceneId}`;
  const shown = versionOf(pinned ?? "");
  const [draft, setDraft] = useDraft(name, { was: shown });
  const [aim] = useAim(name);
  // An empty draft means "unedited", so a note that the GM has cleared is stored as one space.
  const note = draft === " " ? "" : draft || (pinned ?? "");

  function submit(event: FormEvent): void {
    event.preventDefault();
    const was = refusal?.newer?.version ?? (aim.isBegun ? aim.was : shown);
    send((take) => ({ sceneId, was, note: take(name) || note }));
  }

  return (
    <form onSubmit={submit} aria-label="The pinned note" className="space-y-2">
      <Labelled
        label="How things stand"
        hint="A few lines for the whole table. Anyone back after days reads them first."
      >
        <textarea
          required
          rows={4}
          value={note}
          onChange={({ target }) => setDraft(target.value || " ")}
          className="control font-book leading-relaxed"
        />
      </Labelled>
      <DraftQuestions name={name} />
      <Refusal of={refusal} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" busy={busy} className="grow">
          Pin it
        </Button>
        {pinned && (
          <CommandButton
            command="pinSceneNote"
            input={{ sceneId, note: "", was: shown }}
            look="quiet"
          >
            Take it down
          </CommandButton>
        )}
      </div>
    </form>
  );
}
