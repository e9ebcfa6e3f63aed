"use client";

import type { FormEvent } from "react";
import { ProseField } from "@/components/composer/prose-field";
import { DraftQuestions } from "@/components/drafts/draft-questions";
import { useDraft } from "@/components/drafts/use-draft";
import { MainButton } from "@/components/seat/main-button";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { TextField } from "@/components/ui/field";
import { Fold } from "@/components/ui/panel";
import { useSceneCast, type SceneCastProps } from "./use-scene-cast";

export function SceneForm(props: SceneCastProps) {
  const { send, busy, refusal } = useCommand("openScene");
  const [chapter, setChapter] = useDraft("scene/chapter");
  const { cast, closes, pickers } = useSceneCast("scene/post", props);

  function submit(event: FormEvent): void {
    event.preventDefault();
    send((take) => ({
      title: take("scene/title"),
      chapter: take("scene/chapter"),
      body: take("scene/post"),
      cast,
      closes,
    }));
  }

  return (
    <form onSubmit={submit} aria-label="Open a scene" className="space-y-4">
      <SceneOpening />
      {pickers}
      {!props.sideOf && (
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
