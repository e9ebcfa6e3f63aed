"use client";

import { useState, type FormEvent } from "react";
import { useScene } from "@/components/composer/use-scene";
import { Fields } from "@/components/offers/fields";
import { collectAnswers, resolveValues, type Values } from "@/components/offers/values";
import { useSceneCast, type SceneCastProps } from "@/components/scenes/use-scene-cast";
import { useSeat } from "@/components/seat/context";
import { MainButton } from "@/components/seat/main-button";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import type { Field } from "@/lib/engine/offer";

interface Playing {
  itemId: string;
  /** The version that the page shows, so that no other is played unseen. */
  was: string;
}

export function OpenSceneForm({ itemId, was, ...table }: Playing & SceneCastProps) {
  const { send, busy, refusal } = useCommand("playPrepared");
  const { cast, closes, pickers } = useSceneCast(`playing/${itemId}`, table);
  function submit(event: FormEvent): void {
    event.preventDefault();
    send({ itemId, was, cast, closes });
  }
  return (
    <form onSubmit={submit} aria-label="Open this scene" className="space-y-3">
      {pickers}
      <Refusal of={refusal} />
      <MainButton busy={busy}>Open this scene</MainButton>
    </form>
  );
}

interface PlayFormProps extends Playing {
  action: string;
  /** What is left to choose, and the answers that the form starts on. */
  fields?: Field[];
  start?: Values;
}

/** Introduces an NPC or makes a prepared move, in the scene that the GM chooses. */
export function PlayForm({ itemId, was, action, fields = [], start = {} }: PlayFormProps) {
  const { names, scenes = [] } = useSeat();
  const { send, busy, refusal } = useCommand("playPrepared");
  const draft = `playing/${itemId}`;
  const scene = useScene(draft, scenes);
  const [chosen, setChosen] = useState<Values>({});
  const values = resolveValues(fields, chosen, start);
  function submit(event: FormEvent): void {
    event.preventDefault();
    send((take) => {
      const answers = collectAnswers(fields, values, draft, take);
      return scene.question ?? { itemId, was, answers, sceneId: scene.value };
    });
  }
  return (
    <form onSubmit={submit} aria-label={action} className="space-y-3">
      {scene.picker}
      <Fields
        fields={fields}
        values={values}
        names={names}
        draft={draft}
        onChange={(name, value) => setChosen({ ...chosen, [name]: value })}
      />
      <Refusal of={refusal} />
      <MainButton busy={busy}>{action}</MainButton>
    </form>
  );
}
