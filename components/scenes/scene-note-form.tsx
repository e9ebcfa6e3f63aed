"use client";

import { DraftQuestions } from "@/components/drafts/draft-questions";
import type { FormEvent } from "react";
import { useDraft } from "@/components/drafts/use-draft";
import { CommandButton } from "@/components/seat/command-button";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { Labelled } from "@/components/ui/field";

export function SceneNoteForm({ sceneId, pinned }: { sceneId: string; pinned?: string }) {
  const { send, busy, refusal } = useCommand("pinSceneNote");
  const name = `pinned:${sceneId}`;
  const [draft, setDraft] = useDraft(name);
  // An empty draft means "unedited", so a note that the GM has cleared is stored as one space.
  const note = draft === " " ? "" : draft || (pinned ?? "");

  function submit(event: FormEvent): void {
    event.preventDefault();
    send((take) => ({ sceneId, note: take(name) || note }));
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
          <CommandButton command="pinSceneNote" input={{ sceneId, note: "" }} look="quiet">
            Take it down
          </CommandButton>
        )}
      </div>
    </form>
  );
}
