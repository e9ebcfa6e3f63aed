"use client";

import { useState } from "react";
import { useCommandForm } from "@/components/seat/use-command-form";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

export function NameForm({ current }: { current: string }) {
  const [name, setName] = useState(current);
  const submission = useCommandForm("renameSelf", () => ({ name }));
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
  const [title, setTitle] = useState(current);
  const submission = useCommandForm("retitleGame", () => ({ title }));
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
