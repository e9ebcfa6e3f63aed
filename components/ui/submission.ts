import type { ComponentProps, ReactNode } from "react";

/**
 * How a form is sent, and how the last attempt went. `useFormAction` makes one for a server action,
 * and `useCommandForm` for a command.
 */
export interface Submission {
  /** Spread these on the `<form>`. */
  formProps: Pick<ComponentProps<"form">, "ref" | "action" | "onSubmit" | "onChange">;
  busy: boolean;
  /** Why the last attempt failed, ready to render. */
  problem: ReactNode;
  /** Whether to say that the form was saved. Changing a field clears it. */
  isDone: boolean;
  /** The refused value of a form's only field, as the server sent it back. */
  typed?: string;
}
