"use client";

import { useState } from "react";
import { ProseBox } from "@/components/composer/prose-box";
import { Discard } from "@/components/drafts/discard";
import { DraftQuestions } from "@/components/drafts/draft-questions";
import { useAim, useDraft } from "@/components/drafts/use-draft";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { versionOf } from "@/lib/engine/version";

interface BridgeFormProps {
  subject: string;
  saved: string;
  /** Whether the passage that the text stood before is gone. */
  isAlone?: boolean;
}

/** Writes or changes the GM's text before a scene or a passage. It sits in a `flex-wrap` row. */
export function BridgeForm({ subject, saved, isAlone }: BridgeFormProps) {
  const name = `bridge:${subject}`;
  const [draft, setDraft] = useDraft(name);
  const [{ was = versionOf(saved) }, steer] = useAim(name);
  const [isOpened, setOpened] = useState(false);
  const { send, busy, refusal } = useCommand("bridgeInBook");
  const toggle = (isOpen: boolean): void => {
    setDraft(isOpen ? saved : "");
    steer({ was: isOpen ? versionOf(saved) : undefined });
    setOpened(isOpen);
  };

  if (!isOpened && draft === "") {
    return (
      <Button look="quiet" small onClick={() => toggle(true)}>
        {isAlone ? "Change this text" : saved ? "Change the text before" : "Add text before"}
      </Button>
    );
  }
  return (
    <form
      className="w-full space-y-2 py-2"
      onSubmit={(event) => {
        event.preventDefault();
        send(
          (take) => ({ subject, body: take(name), was: refusal?.newer?.version ?? was }),
          () => setOpened(false),
        );
      }}
    >
      <ProseBox draft={name} aria-label="Bridging text" autoFocus={isOpened} />
      <DraftQuestions name={name} />
      <Refusal of={refusal} />
      <div className="flex flex-wrap items-center gap-2">
        <Button type="submit" look="primary" small busy={busy}>
          Save the text
        </Button>
        {draft === saved ? (
          <Button look="quiet" small onClick={() => toggle(false)}>
            Close
          </Button>
        ) : (
          <Discard onDiscard={() => toggle(false)}>Discard changes</Discard>
        )}
        {saved && <span className="text-sm text-soft">Save it empty to take it out.</span>}
      </div>
    </form>
  );
}
