"use client";

import { useState } from "react";
import { SaveForm } from "@/components/seat/save-form";
import { TextField } from "@/components/ui/field";

export function NameForm({ current }: { current: string }) {
  const [name, setName] = useState(current);
  return (
    <SaveForm
      command="renameSelf"
      input={() => ({ name })}
      action="Rename"
      done="Your name is changed."
      inline
    >
      <TextField
        label="Your name at this table"
        required
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </SaveForm>
  );
}

export function TitleForm({ current }: { current: string }) {
  const [title, setTitle] = useState(current);
  return (
    <SaveForm
      command="retitleGame"
      input={() => ({ title })}
      action="Retitle"
      done="The title is changed."
      inline
    >
      <TextField
        label="The game’s title"
        required
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
    </SaveForm>
  );
}
