import type { FormEvent } from "react";
import { ProseField } from "@/components/composer/prose-field";
import { useVoice } from "@/components/composer/use-voice";
import type { Voice } from "@/components/composer/voices";
import { Discard } from "@/components/drafts/discard";
import { useDraft, useOutgoingDrafts } from "@/components/drafts/use-draft";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import type { PostMenuData } from "./post-menu-data";

interface ReplyFormProps {
  post: PostMenuData;
  draft: string;
  voices: Voice[];
  onClose: () => void;
}

export function ReplyForm({ post, draft, voices, onClose }: ReplyFormProps) {
  const { send, busy, refusal } = useCommand("writeReply");
  const outgoing = useOutgoingDrafts();
  const [body, setBody] = useDraft(draft);
  const voicing = useVoice(draft, voices);
  const label = `Your reply to ${post.speaker}`;

  function close(): void {
    voicing.reset();
    onClose();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const drafts = outgoing();
    send({ entryId: post.id, body: drafts.take(draft), voice: voicing.voice }, () => {
      drafts.clear();
      close();
    });
  }

  function discard(): void {
    setBody("");
    close();
  }

  return (
    <form onSubmit={submit} aria-label={label} className="mt-3 space-y-3">
      <ProseField
        id={`write-${draft}`}
        label={label}
        hint={post.isPrivate && "Only those who can read that post will see it."}
        draft={draft}
        tools="always"
        isPrivate={post.isPrivate}
        required
      />
      {voicing.note}
      <Refusal of={refusal} />
      <div className="flex items-center justify-end gap-2 [&>button]:shrink-0">
        {voicing.picker}
        {body.trim() ? (
          <Discard onDiscard={discard}>Discard</Discard>
        ) : (
          <Button small look="quiet" onClick={discard}>
            Close
          </Button>
        )}
        <Button type="submit" look="primary" busy={busy}>
          Reply
        </Button>
      </div>
    </form>
  );
}
