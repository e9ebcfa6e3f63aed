"use client";

import { useState, type FormEvent } from "react";
import { useAim } from "@/components/drafts/use-draft";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { Fold } from "@/components/ui/panel";
import { ProseField } from "./prose-field";
import { useVoice } from "./use-voice";
import type { Voice } from "./voices";

interface ThreadComposerProps {
  threadId: string;
  summary: string;
  label: string;
  voices: Voice[];
  isInvited: boolean;
}

/**
 * The form at the foot of a thread. It is collapsed unless the seat has a turn there, or a draft.
 */
export function ThreadComposer({
  threadId,
  summary,
  label,
  voices,
  isInvited,
}: ThreadComposerProps) {
  const { send, busy, refusal } = useCommand("writePost");
  const draft = `thread/${threadId}`;
  const voicing = useVoice(draft, voices);
  const [aim] = useAim(draft);
  // Kept in state, so that the form doesn't collapse when the writer deletes all their text.
  const [isBegun, setBegun] = useState(false);
  if (aim.isBegun && !isBegun) setBegun(true);

  function submit(event: FormEvent): void {
    event.preventDefault();
    send(
      (take) => voicing.question ?? { body: take(draft), voice: voicing.value, threadId },
      () => setBegun(false),
    );
  }

  return (
    <Fold summary={summary} open={isInvited || isBegun}>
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
          <Button type="submit" look="primary" busy={busy} className="min-w-24">
            Post
          </Button>
        </div>
      </form>
    </Fold>
  );
}
