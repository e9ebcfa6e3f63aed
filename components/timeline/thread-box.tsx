import { RemembranceForm } from "@/components/awards/lazy";
import { ThreadFold, ThreadForm } from "@/components/composer/thread-composer";
import type { Voice } from "@/components/composer/voices";
import type { ThreadData } from "./block-data";

/** Where the reader writes at the foot of a thread. */
export function ThreadBox({ thread, voices }: { thread: ThreadData; voices: Voice[] }) {
  const { id: threadId, isConversation, remembering } = thread;
  const label = isConversation ? "What do you remember?" : "Your post in this thread";
  return (
    <ThreadFold
      threadId={threadId}
      summary={isConversation ? "Join the conversation" : "Write in this thread"}
    >
      {(onSent) =>
        remembering ? (
          <RemembranceForm {...{ threadId, voices, onSent }} {...remembering} />
        ) : (
          <ThreadForm {...{ threadId, voices, onSent, label }} />
        )
      }
    </ThreadFold>
  );
}
