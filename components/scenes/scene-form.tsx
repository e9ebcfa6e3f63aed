"use client";

import { useState, type FormEvent } from "react";
import { ProseField } from "@/components/composer/prose-field";
import { SeatPicker } from "@/components/composer/seat-picker";
import type { Named } from "@/components/composer/voices";
import { DraftQuestions } from "@/components/drafts/draft-questions";
import { useAim, useDraft } from "@/components/drafts/use-draft";
import { MainButton } from "@/components/seat/main-button";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { CheckField, TextField } from "@/components/ui/field";
import { Fold } from "@/components/ui/panel";
import { quoted } from "@/lib/engine/labels";
import type { SeatView } from "@/lib/game/seat-view";

interface SceneFormProps {
  players: Named[];
  open: SeatView["scenes"];
  /** The seat of the player whose side scene this is. */
  sideOf?: string;
}

export function SceneForm({ players, open, sideOf }: SceneFormProps) {
  const { send, busy, refusal } = useCommand("openScene");
  const [chapter, setChapter] = useDraft("scene/chapter");
  const [{ spotlight }, steer] = useAim("scene/post");
  const chosen = spotlight?.filter((seat) => players.some(({ id }) => id === seat));
  const cast = chosen ?? (sideOf ? [sideOf] : undefined);
  const [staysOpen, setStaysOpen] = useState<Record<string, boolean>>({});

  const picked = cast ?? players.map(({ id }) => id);
  // By default, an open scene ends if its whole cast is in the new scene.
  const ends = ({ id, cast }: SeatView["scenes"][number]): boolean =>
    !(staysOpen[id] ?? cast.some((seat) => !picked.includes(seat)));

  function submit(event: FormEvent): void {
    event.preventDefault();
    send((take) => ({
      title: take("scene/title"),
      chapter: take("scene/chapter"),
      body: take("scene/post"),
      cast,
      closes: open.filter(ends).map(({ id }) => id),
    }));
  }

  return (
    <form onSubmit={submit} aria-label="Open a scene" className="space-y-4">
      <SceneOpening />
      {players.length > 1 && (
        <SeatPicker
          label="Who is there?"
          seats={players}
          picked={picked}
          onChange={(seats) => steer({ spotlight: seats })}
        />
      )}
      {open.map((scene) => (
        <CheckField
          key={scene.id}
          label={`End ${quoted(scene.title)}`}
          checked={ends(scene)}
          onChange={({ target }) => setStaysOpen({ ...staysOpen, [scene.id]: !target.checked })}
        />
      ))}
      {!sideOf && (
        <Fold summary="Begin a new chapter">
          <TextField
            label="The chapter's title"
            value={chapter}
            onChange={(e) => setChapter(e.target.value)}
          />
        </Fold>
      )}
      <DraftQuestions name="scene/chapter" />
      <Refusal of={refusal} />
      <MainButton busy={busy}>Open the scene</MainButton>
    </form>
  );
}

/** A scene's title and first words. They are drafts, so the GM can write them during set-up. */
export function SceneOpening() {
  const [title, setTitle] = useDraft("scene/title");
  return (
    <>
      <TextField
        label="The scene's title"
        required
        value={title}
        onChange={(e) => setTitle(e.target.value)}
      />
      <DraftQuestions name="scene/title" />
      <ProseField
        label="How does it begin?"
        hint="Its cast gets the spotlight."
        draft="scene/post"
      />
    </>
  );
}
