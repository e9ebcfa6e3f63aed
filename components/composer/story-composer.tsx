"use client";

import { useState, type FormEvent } from "react";
import { useOutgoing } from "@/components/drafts/use-draft";
import { Refusal } from "@/components/table/refusal";
import { useCommand } from "@/components/table/use-command";
import { Button } from "@/components/ui/button";
import { Labelled, SelectField } from "@/components/ui/field";
import { Fold } from "@/components/ui/panel";
import type { Sight } from "@/lib/games/sight";
import { ProseBox } from "./prose-box";
import { SeatPicker } from "./seat-picker";
import type { Named } from "./voices";

interface StoryComposerProps {
  label: string;
  voices: Named[];
  threadId?: string;
  /** The open scenes, and the one to start in. */
  scenes?: Sight["scenes"];
  sceneId?: string | null;
  /** Who can be handed the spotlight, and whether the scene's cast gets it unless told otherwise. */
  spotlight?: { players: Named[]; goesToCast: boolean };
}

export function StoryComposer(props: StoryComposerProps) {
  const { label, voices, threadId, scenes = [], spotlight } = props;
  const { send, busy, refusal } = useCommand("writePost");
  const outgoing = useOutgoing();
  const [pickedVoice, setVoice] = useState<string>();
  const [pickedScene, setScene] = useState<string>();
  const [pickedSeats, setSeats] = useState<string[]>();

  const draft = threadId ? `thread/${threadId}` : "story";
  // A voice or a scene can go while its draft is being written.
  const voice = voices.find(({ id }) => id === pickedVoice) ?? voices[0];
  const scene = [pickedScene, props.sceneId]
    .map((id) => scenes.find((it) => it.id === id))
    .find(Boolean);
  const everyone = spotlight?.players.map(({ id }) => id) ?? [];
  const seats = pickedSeats ?? (spotlight?.goesToCast ? (scene?.cast ?? everyone) : []);
  const handedTo = spotlight?.players
    .filter(({ id }) => seats.includes(id))
    .map(({ name }) => name);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const drafts = outgoing();
    const post = { body: drafts.take(draft), voice: voice?.id, threadId, sceneId: scene?.id };
    send({ ...post, spotlight: spotlight && seats }, () => {
      drafts.clear();
      setSeats(undefined);
    });
  }

  return (
    <form onSubmit={submit} aria-label={label} className="space-y-3">
      {scenes.length > 1 && (
        <SelectField label="Scene" value={scene?.id} onChange={(e) => setScene(e.target.value)}>
          {scenes.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </SelectField>
      )}
      <Labelled label={label}>
        <ProseBox id={`write-${threadId ?? "story"}`} draft={draft} required />
      </Labelled>
      {spotlight && spotlight.players.length > 0 && (
        <Fold
          summary={
            handedTo?.length ? `Spotlight to ${handedTo.join(", ")}` : "Hand on the spotlight"
          }
        >
          <SeatPicker
            label="Who speaks next?"
            seats={spotlight.players}
            picked={seats}
            onChange={setSeats}
          />
        </Fold>
      )}
      <Refusal of={refusal} />
      <div className="flex justify-end gap-2">
        {voices.length > 1 && (
          <select
            aria-label="Voice"
            className="control w-auto min-w-0"
            value={voice?.id}
            onChange={(event) => setVoice(event.target.value)}
          >
            {voices.map(({ id, name }) => (
              <option key={id} value={id}>
                as {name}
              </option>
            ))}
          </select>
        )}
        <Button type="submit" look="primary" busy={busy} className="min-w-24">
          Post
        </Button>
      </div>
    </form>
  );
}
