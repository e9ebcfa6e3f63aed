"use client";

import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Problem } from "@/components/ui/notice";
import { useFormAction, type FormAction } from "@/components/ui/use-form-action";

interface ActionFormProps {
  action: FormAction;
  submit: string;
  look?: ComponentProps<typeof Button>["look"];
  /** What to say when it has worked, if the page doesn't show that itself. */
  done?: string;
  children: ReactNode;
}

/** A few fields and a button. It works without JavaScript. */
export function ActionForm({ action, submit, look, done, children }: ActionFormProps) {
  const { formProps, result, busy } = useFormAction(action);
  const [outdated, setOutdated] = useState<typeof result>(null);
  const answer = busy || result === outdated ? null : result;
  return (
    <form {...formProps} onChange={() => setOutdated(result)} className="space-y-3">
      {children}
      <Problem>{answer?.ok === false && answer.message}</Problem>
      <div className="flex flex-wrap items-center gap-x-3">
        <Button type="submit" look={look} busy={busy} className="max-sm:w-full">
          {submit}
        </Button>
        <p role="status" className="text-sm text-soft">
          {answer?.ok && done}
        </p>
      </div>
    </form>
  );
}
