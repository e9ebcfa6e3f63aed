import type { FormEvent } from "react";
import { Discard } from "@/components/drafts/discard";
import { useDraft, useOutgoing } from "@/components/drafts/use-draft";
import { Refusal } from "@/components/table/refusal";
import { useCommand } from "@/components/table/use-command";
import type { PostHandle } from "@/components/timeline/handle";
import { Button } from "@/components/ui/button";
import { ProseField } from "./prose-field";
import { useVoice } from "./use-voice";
import type { Voice } from "./voices";

interface ReplyFormProps {
  post: PostHandle;
  draft: string;
  voices: Voice[];
  onClose: () => void;
}

export function ReplyForm({ post, draft, voices, onClose }: ReplyFormProps) {
  const { send, busy, refusal } = useCommand("writeReply");
  const outgoing = useOutgoing();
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
