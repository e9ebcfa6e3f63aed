"use client";

import { useActionState, type ReactNode } from "react";
import { TextField } from "./field";
import { Problem } from "./notice";
import { Submit } from "./submit";

/** A refusal, with what was typed: React empties a form's fields after any action. */
export type Answer = { problem: string; typed: string } | null;

interface OneFieldFormProps {
  /** Redirects if all is well. */
  action: (previous: Answer, form: FormData) => Promise<Answer>;
  field: Parameters<typeof TextField>[0] & { defaultValue?: string };
  submit: string;
  /** Hidden fields. */
  children?: ReactNode;
}

/** Asks for one thing, and works without JavaScript. */
export function OneFieldForm({ action, field, submit, children }: OneFieldFormProps) {
  const [answer, send] = useActionState(action, null);
  return (
    <form action={send} className="space-y-4">
      {children}
      <TextField required {...field} defaultValue={answer?.typed ?? field.defaultValue} />
      <Problem>{answer?.problem}</Problem>
      <Submit className="w-full">{submit}</Submit>
    </form>
  );
}
