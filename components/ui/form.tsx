"use client";

import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";
import { TextField } from "./field";
import type { Submission } from "./submission";
import { useFormAction, type FormAction } from "./use-form-action";

type Layout =
  /** The fields, then the button with `done` beside it. */
  | { layout?: "stacked"; look?: ComponentProps<typeof Button>["look"]; done?: string }
  /** For a settings panel. `inline` puts the button beside a single field. */
  | { layout: "compact" | "inline"; done: string }
  /** One required text field over a full-width button. The children are hidden fields. */
  | { layout: "one-field"; field: ComponentProps<typeof TextField> };

type Content = Layout & {
  /** The button's label. */
  submit: string;
  children?: ReactNode;
};

/** `was` is for an edit: the `versionOf` what the fields were filled with. */
type Action = { action: FormAction; was?: string };

type FormProps = Content & (Action | { submission: Submission });

/**
 * A form's button, refusal and success message, around its fields. Give it a server `action`, which
 * also works without JavaScript, or the `submission` from `useCommandForm`.
 */
export function Form(props: FormProps) {
  return "action" in props ? <FormWithAction {...props} /> : <FormBody {...props} />;
}

function FormWithAction({ action, was, ...content }: Content & Action) {
  return <FormBody {...content} submission={useFormAction(action, { was })} />;
}

type ActionFormProps = Omit<ComponentProps<"form">, "action"> & { action: FormAction };

/** A form that is only buttons, laid out by its caller. A failure's message goes under them. */
export function ActionForm({ action, children, ...form }: ActionFormProps) {
  const { formProps, busy, problem } = useFormAction(action);
  return (
    <form {...form} {...formProps} aria-busy={busy || undefined}>
      {children}
      {problem && <div className="w-full">{problem}</div>}
    </form>
  );
}

function FormBody(props: Content & { submission: Submission }) {
  const { submit, children } = props;
  const { formProps, busy, problem, isDone, typed } = props.submission;
  switch (props.layout) {
    case undefined:
    case "stacked":
      return (
        <form {...formProps} className="space-y-3">
          {children}
          {problem}
          <div className="flex flex-wrap items-center gap-x-3">
            <Button type="submit" look={props.look} busy={busy} className="max-sm:w-full">
              {submit}
            </Button>
            <p role="status" className="text-sm text-soft">
              {isDone && props.done}
            </p>
          </div>
        </form>
      );
    case "compact":
    case "inline":
      return (
        <form {...formProps} className="space-y-2">
          <div
            className={
              props.layout === "inline"
                ? "grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2"
                : "space-y-3"
            }
          >
            {children}
            <Button type="submit" busy={busy}>
              {submit}
            </Button>
          </div>
          {problem}
          <p role="status" className="text-sm text-soft empty:sr-only">
            {isDone && props.done}
          </p>
        </form>
      );
    case "one-field":
      return (
        <form {...formProps} className="space-y-4">
          {children}
          <TextField required {...props.field} defaultValue={typed ?? props.field.defaultValue} />
          {problem}
          <Button type="submit" look="primary" busy={busy} className="w-full">
            {submit}
          </Button>
        </form>
      );
  }
}
