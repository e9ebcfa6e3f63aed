import type { FormEvent } from "react";
import { ProseField } from "@/components/composer/prose-field";
import { Discard } from "@/components/drafts/discard";
import { useDraftKey } from "@/components/drafts/use-draft";
import { discard } from "@/components/seat/draft-store/versions";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";

interface EditFormProps {
  entryId: string;
  draft: string;
  onClose: () => void;
}

export function EditForm({ entryId, draft, onClose }: EditFormProps) {
  const { send, busy, refusal } = useCommand("editPost");
  const [drafts, key] = useDraftKey(draft);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const was = refusal?.newer?.version ?? drafts.get(key).aim?.was;
    send((take) => ({ entryId, body: take(draft), was }), onClose);
  }

  function close(): void {
    discard(drafts, key);
    onClose();
  }

  return (
    <form onSubmit={submit} aria-label="Edit your post" className="editing space-y-3">
      <ProseField
        id={`write-${draft}`}
        label="Your post"
        hint="It will be marked as edited."
        draft={draft}
        tools="always"
        required
      />
      <Refusal of={refusal} />
      <div className="flex items-center justify-end gap-2">
        <Discard onDiscard={close}>Discard the changes</Discard>
        <Button type="submit" look="primary" busy={busy} className="min-w-24">
          Save
        </Button>
      </div>
    </form>
  );
}
