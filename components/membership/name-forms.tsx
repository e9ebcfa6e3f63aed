"use client";

import { useEditForm } from "@/components/seat/use-edit-form";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

export function NameForm({ current }: { current: string }) {
  const [name, setName, submission] = useEditForm("renameSelf", current, (name) => ({ name }));
  return (
    <Form submission={submission} layout="inline" submit="Rename" done="Your name is changed.">
      <TextField
        label="Your name at this table"
        required
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </Form>
  );
}

export function TitleForm({ current }: { current: string }) {
  const [title, setTitle, submission] = useEditForm("retitleGame", current, (title) => ({ title }));
  return (
    <Form submission={submission} layout="inline" submit="Retitle" done="The title is changed.">
      <TextField
        label="The game’s title"
        required
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
    </Form>
  );
}
