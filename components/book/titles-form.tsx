"use client";

import { useState } from "react";
import { useCommandForm } from "@/components/seat/use-command-form";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import type { EditableScene } from "@/lib/book/editor-view";
import { MAX_LABEL } from "@/lib/engine/sizes";

export function TitlesForm({ scene }: { scene: EditableScene }) {
  const [title, setTitle] = useState(scene.title);
  const [chapter, setChapter] = useState(scene.chapter);
  const submission = useCommandForm("retitleInBook", () => ({ sceneId: scene.id, title, chapter }));
  return (
    <Form
      submission={submission}
      layout="compact"
      submit="Save the titles"
      done="The book has the new titles."
    >
      <TextField
        label="Scene title"
        maxLength={MAX_LABEL}
        value={title}
        onChange={(event) => setTitle(event.target.value)}
      />
      {scene.kind !== "epilogue" && (
        <TextField
          label="Chapter title"
          hint="Fill this in to begin a chapter here."
          maxLength={MAX_LABEL}
          value={chapter}
          onChange={(event) => setChapter(event.target.value)}
        />
      )}
    </Form>
  );
}
