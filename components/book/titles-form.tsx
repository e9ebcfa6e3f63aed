"use client";

import { useEditForm } from "@/components/seat/use-edit-form";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import type { EditableScene } from "@/lib/book/editor-view";
import { MAX_LABEL } from "@/lib/engine/sizes";

export function TitlesForm({ scene }: { scene: EditableScene }) {
  const [{ title, chapter }, setTitles, submission] = useEditForm(
    "retitleInBook",
    { title: scene.title, chapter: scene.chapter },
    (titles) => ({ sceneId: scene.id, ...titles }),
  );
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
        onChange={(event) => setTitles({ title: event.target.value, chapter })}
      />
      {scene.kind !== "epilogue" && (
        <TextField
          label="Chapter title"
          hint="Fill this in to begin a chapter here."
          maxLength={MAX_LABEL}
          value={chapter}
          onChange={(event) => setTitles({ title, chapter: event.target.value })}
        />
      )}
    </Form>
  );
}
