import { startTransition, useActionState, useState, type FormEvent } from "react";
import type { Result } from "@/lib/platform/result";
import { Problem } from "./notice";
import type { Submission } from "./submission";

/** A refusal can carry the text that was typed, so that a page without JavaScript can restore it. */
export type FormResult = Result & { typed?: string };

export type FormAction = (previous: FormResult | null, form: FormData) => Promise<FormResult>;

/** Sends a form to a server action, with or without JavaScript. */
export function useFormAction(action: FormAction): Submission {
  const [result, send, busy] = useActionState(action, null);
  const [resultAtLastChange, setResultAtLastChange] = useState<FormResult | null>(null);
  const isOutdated = busy || result === resultAtLastChange;

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    // If `action` sent the form, React would reset every field afterwards, even after a refusal.
    event.preventDefault();
    const form = new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
    if (!busy) startTransition(() => send(form));
  }

  return {
    formProps: { action: send, onSubmit, onChange: () => setResultAtLastChange(result) },
    busy,
    problem: result?.ok === false && <Problem>{result.message}</Problem>,
    isDone: result?.ok === true && !isOutdated,
    isOutdated,
    typed: result?.typed,
  };
}
