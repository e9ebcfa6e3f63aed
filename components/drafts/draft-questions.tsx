"use client";

import { isNewPost } from "@/components/seat/draft-store/keys";
import {
  carryOn,
  discard,
  moveInto,
  othersOf,
  swap,
  wasSentPrivately,
} from "@/components/seat/draft-store/versions";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { Note } from "@/components/ui/notice";
import { audienceSum, wordsAfter, type Sent } from "@/lib/timeline/draft-record";
import { Discard } from "./discard";
import { DraftWords } from "./draft-words";
import { useDraft, useDraftKey, useFromDrafts } from "./use-draft";

/** What a writer must settle before a draft can be sent, one question at a time. Put it under the draft's box. */
export function DraftQuestions({ name }: { name: string }) {
  const [drafts, key] = useDraftKey(name);
  const sent = useFromDrafts(() => drafts.get(key).sent ?? null, null);
  const other = useFromDrafts(() => {
    const [first] = othersOf(drafts, key);
    return first ? { key: first, draft: drafts.get(first) } : null;
  }, null);
  if (!sent && !other) return null;
  return (
    <div role="alert" className="mt-2 space-y-2">
      {sent && <ChangedSinceSent name={name} sent={sent} />}
      {other && !sent && (
        <Note>
          <div className="space-y-2">
            <p>Two of your devices had different versions. This is the other:</p>
            <DraftWords draft={other.draft} />
            <div className="flex flex-wrap gap-2">
              <Button small onClick={() => swap(drafts, key, other.key)}>
                Swap them
              </Button>
              <Button small onClick={() => moveInto(drafts, other.key, key)}>
                Keep both
              </Button>
              <Discard onDiscard={() => discard(drafts, other.key)}>Throw that one away</Discard>
            </div>
          </div>
        </Note>
      )}
    </div>
  );
}

function ChangedSinceSent({ name, sent }: { name: string; sent: Sent }) {
  const [drafts, key] = useDraftKey(name);
  const [body] = useDraft(name);
  const { send, busy, refusal } = useCommand("editPost");
  const draft = drafts.get(key);
  // Words that are now meant for other readers must not go into the post that was sent.
  const entryId = sent.to === audienceSum(key, draft) && !draft.aim?.picture && sent.entryId;
  const isAddedTo = isNewPost(key) && wordsAfter(body, sent) !== null;
  function clear(): void {
    if (drafts.read(key) === body) discard(drafts, key);
  }
  return (
    <Note>
      <div className="space-y-2">
        <p>
          {wasSentPrivately(key, sent)
            ? "This was already sent privately, without your latest changes. What you keep becomes a whisper."
            : "This was already sent, but without your latest changes."}
        </p>
        <Refusal of={refusal} />
        <div className="flex flex-wrap gap-2">
          {entryId && (
            <Button small busy={busy} onClick={() => send({ entryId, body }, clear)}>
              Edit the post to this
            </Button>
          )}
          <Button small onClick={() => carryOn(drafts, key)}>
            {isAddedTo
              ? "Keep only the new words"
              : sent.version
                ? "Go on editing"
                : "Keep as a new draft"}
          </Button>
          <Discard onDiscard={clear}>Throw away</Discard>
        </div>
      </div>
    </Note>
  );
}
