"use client";

import { useState, type FormEvent } from "react";
import { useOutgoingDrafts } from "@/components/drafts/use-draft";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/field";
import { Fold } from "@/components/ui/panel";
import type { SeatView } from "@/lib/game/seat-view";
import { ProseField } from "./prose-field";
import { SeatPicker } from "./seat-picker";
import { useVoice } from "./use-voice";
import { useWhisper, type Whispering } from "./use-whisper";
import type { Named, Voice } from "./voices";

interface StoryComposerProps {
  label: string;
  voices: Voice[];
  /** The open scenes, and the one to start in. */
  scenes: SeatView["scenes"];
  sceneId: string | null;
  /** Who can be handed the spotlight, and whether the scene's cast gets it unless told otherwise. */
  spotlight?: { players: Named[]; goesToCast: boolean };
  whispering: Whispering;
}

/** The box at the foot of the story. */
export function StoryComposer(props: StoryComposerProps) {
  const { label, scenes, spotlight } = props;
  const { send, busy, refusal } = useCommand("writePost");
  const outgoing = useOutgoingDrafts();
  const voicing = useVoice("story", props.voices);
  const whisper = useWhisper(props.whispering);
  const [pickedScene, setScene] = useState<string>();
  const [pickedSeats, setSeats] = useState<string[]>();

  const draft = whisper.to ? "whisper" : "story";
  // A scene can close while its draft is being written.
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
    const post = { body: drafts.take(draft), voice: voicing.voice, sceneId: scene?.id };
    send({ ...post, whisperTo: whisper.to, spotlight: spotlight && seats }, () => {
      drafts.clear();
      voicing.reset();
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
      <div className="relative">
        {whisper.toggle}
        <ProseField
          id="write-story"
          label={whisper.to ? "What do you whisper?" : label}
          draft={draft}
          tools="always"
          isPrivate={Boolean(whisper.to)}
          required
        />
      </div>
      {whisper.picker}
      {!whisper.to && spotlight && spotlight.players.length > 0 && (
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
      {voicing.note}
      <Refusal of={refusal} />
      <div className="flex justify-end gap-2">
        {voicing.picker}
        <Button type="submit" look="primary" busy={busy} className="min-w-24 shrink-0">
          {whisper.to ? "Send the whisper" : "Post"}
        </Button>
      </div>
    </form>
  );
}
