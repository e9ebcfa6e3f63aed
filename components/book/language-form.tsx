"use client";

import { useState } from "react";
import { useCommandForm } from "@/components/seat/use-command-form";
import { SelectField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

interface LanguageFormProps {
  current: string;
  languages: { tag: string; name: string }[];
}

export function LanguageForm({ current, languages }: LanguageFormProps) {
  const [picked, setPicked] = useState<string>();
  const language = picked ?? current;
  const submission = useCommandForm("setLanguage", () => ({ language }));
  return (
    <Form submission={submission} layout="inline" submit="Set" done="The language is set.">
      <SelectField
        label="The story’s language"
        hint="For the book, spelling checks and screen readers."
        value={language}
        onChange={({ target }) => setPicked(target.value)}
      >
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        ))}
      </SelectField>
    </Form>
  );
}
