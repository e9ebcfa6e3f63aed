"use client";

import type { ReactNode } from "react";
import { useSeat } from "@/components/seat/context";
import { tablePath } from "@/components/seat/paths";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import type { Channel } from "@/lib/game/fact";
import { Discard } from "./discard";
import { useAppend, useDraft, useDraftNames } from "./use-draft";

/** Drafts for moves that are no longer on offer. `live` has the draft names of those that are. */
export function OrphanedMoveDrafts({ live }: { live: string[] }) {
  return useDraftNames()
    .filter((name) => name.startsWith("move/") && !live.some((form) => name.startsWith(`${form}/`)))
    .map((name) => (
      <OrphanedDraft key={name} name={name} into="story">
        The game moved on from the move that these were for.
      </OrphanedDraft>
    ));
}

interface OrphanedPostDraftsProps {
  channel: Channel;
  /** The channel whose draft the text can be moved to. */
  into: Channel;
  opensScenes: boolean;
}

/**
 * This timeline's drafts whose form is not on the page: it has closed, or is on an earlier page.
 */
export function OrphanedPostDrafts({ channel, into, opensScenes }: OrphanedPostDraftsProps) {
  const { gameId } = useSeat();
  const stems = [`reply/${channel}/`, `edit/${channel}/`];
  if (channel === "story") stems.push("story", "whisper", "thread/");
  if (channel === "story" && !opensScenes) stems.push("scene/post");
  return useDraftNames("off-page")
    .filter((name) => stems.some((stem) => name.startsWith(stem)))
    .map((name) => {
      const [, kind, id] = /^(thread|reply|edit)\/(?:\w+\/)?(.+)$/.exec(name) ?? [];
      const anchor = `#${kind === "thread" ? "thread" : "entry"}-${id}`;
      return (
        <OrphanedDraft key={name} name={name} into={into}>
          {id ? (
            <>
              These were for{" "}
              <a href={tablePath(gameId, channel, id) + anchor} className="link">
                a {kind === "thread" ? "thread" : "post"}
              </a>{" "}
              that has closed, or is not on this page.
            </>
          ) : (
            "The box that these were typed in has closed."
          )}
        </OrphanedDraft>
      );
    });
}

/** Drafts from a seat that the person no longer holds, such as after handing over the game. */
export function FormerSeatDrafts({ into }: { into: Channel }) {
  const isChoice = (name: string): boolean => /^[^:]+:(voice\/|listeners$)/.test(name);
  return useDraftNames("elsewhere")
    .filter((name) => !isChoice(name))
    .map((name) => (
      <OrphanedDraft key={name} name={name} into={into}>
        You wrote these in the seat that you had before.
      </OrphanedDraft>
    ));
}

function OrphanedDraft({
  name,
  into,
  children,
}: {
  name: string;
  into: Channel;
  children: ReactNode;
}) {
  const [body, setBody] = useDraft(name);
  const append = useAppend();
  function move(): void {
    append(into, body);
    setBody("");
  }
  return (
    <Panel title="Words that you didn't send">
      <p className="text-soft">{children}</p>
      <p className="max-h-48 overflow-y-auto font-book whitespace-pre-wrap" tabIndex={0}>
        {body}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button small onClick={move}>
          {into === "talk" ? "Take to table talk" : "Add to my next post"}
        </Button>
        <Discard onDiscard={() => setBody("")}>Throw away</Discard>
      </div>
    </Panel>
  );
}
