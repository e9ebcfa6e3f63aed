"use client";

import { useSyncExternalStore } from "react";
import { useSeat } from "@/components/table/seat-context";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { useDraft } from "./use-draft";

/** Words typed for a move whose form has gone. `live` names the drafts of the forms that remain. */
export function StrayDrafts({ live }: { live: string[] }) {
  const { drafts, seatId } = useSeat();
  const keys = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.keys().join("\n"),
    () => "",
  );
  return keys
    .split("\n")
    .filter((key) => key.startsWith(`${seatId}:move/`))
    .map((key) => key.slice(seatId.length + 1))
    .filter((name) => !live.some((form) => name.startsWith(`${form}/`)))
    .map((name) => <StrayDraft key={name} name={name} />);
}

function StrayDraft({ name }: { name: string }) {
  const [body, setBody] = useDraft(name);
  const [story, setStory] = useDraft("story");
  function moveToStory(): void {
    setStory(story ? `${story}\n\n${body}` : body);
    setBody("");
  }
  return (
    <Panel title="Words that you didn't send">
      <p className="text-soft">The game moved on from the move that these were for.</p>
      <p className="max-h-48 overflow-y-auto font-book whitespace-pre-wrap" tabIndex={0}>
        {body}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button small onClick={moveToStory}>
          Add to my next post
        </Button>
        <Button small look="quiet" onClick={() => setBody("")}>
          Throw away
        </Button>
      </div>
    </Panel>
  );
}
