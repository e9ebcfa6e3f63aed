import { startTransition, useActionState, type ComponentProps } from "react";
import type { Result } from "@/lib/platform/result";

export type FormAction = (previous: Result | null, form: FormData) => Promise<Result>;

interface Sending {
  /** Spread these on the form. */
  formProps: Pick<ComponentProps<"form">, "action" | "onSubmit">;
  result: Result | null;
  busy: boolean;
}

/** Sends a form, with or without JavaScript, and leaves its fields as they were filled in. */
export function useFormAction(action: FormAction): Sending {
  const [result, send, busy] = useActionState(action, null);
  const onSubmit: ComponentProps<"form">["onSubmit"] = (event) => {
    // Left to `action`, React would reset every field afterwards, even after a refusal.
    event.preventDefault();
    const form = new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
    if (!busy) startTransition(() => send(form));
  };
  return { formProps: { action: send, onSubmit }, result, busy };
}
