"use client";

import { useState, type FormEvent, type ReactNode } from "react";
import { useAim } from "@/components/drafts/use-draft";
import { MainButton } from "@/components/seat/main-button";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Fold } from "@/components/ui/panel";
import { ProseField } from "./prose-field";
import { useVoice } from "./use-voice";
import type { Voice } from "./voices";

interface ThreadFormProps {
  threadId: string;
  label: string;
  voices: Voice[];
}

/** The box for a post in a thread. */
export function ThreadForm(props: ThreadFormProps & { onSent?: () => void }) {
  const { threadId, label, voices, onSent } = props;
  const { send, busy, refusal } = useCommand("writePost");
  const draft = `thread/${threadId}`;
  const voicing = useVoice(draft, voices);

  function submit(event: FormEvent): void {
    event.preventDefault();
    send(
      (take) => voicing.question ?? { body: take(draft), voice: voicing.value, threadId },
      onSent,
    );
  }

  return (
    <form onSubmit={submit} aria-label={label} className="space-y-3">
      <ProseField
        id={`write-${threadId}`}
        label={label}
        draft={draft}
        aim={{ voice: voicing.value }}
        tools="always"
        required
      />
      {voicing.note}
      <Refusal of={refusal} />
      <div className="flex justify-end gap-2">
        {voicing.picker}
        <MainButton busy={busy} className="min-w-24">
          Post
        </MainButton>
      </div>
    </form>
  );
}

interface ThreadFoldProps {
  threadId: string;
  summary: string;
  /** Draws the form, which calls `onSent` to collapse the fold. */
  children(onSent: () => void): ReactNode;
}

/** The fold at the foot of a thread. It is collapsed unless the seat has a draft there. */
export function ThreadFold({ threadId, summary, children }: ThreadFoldProps) {
  const [aim] = useAim(`thread/${threadId}`);
  // Kept in state, so that the form doesn't collapse when the writer deletes all their text.
  const [isBegun, setBegun] = useState(false);
  if (aim.isBegun && !isBegun) setBegun(true);
  return (
    <Fold summary={summary} open={isBegun}>
      {children(() => setBegun(false))}
    </Fold>
  );
}
