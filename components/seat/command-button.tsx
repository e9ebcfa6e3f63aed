"use client";

import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Note } from "@/components/ui/notice";
import type { CommandName, InputOf } from "@/lib/commands";
import { Refusal } from "./refusal";
import { useCommand } from "./use-command";

type CommandButtonProps<Name extends CommandName> = Omit<
  ComponentProps<typeof Button>,
  "command" | "onClick"
> & {
  command: Name;
  input: InputOf<Name>;
  /** A warning to show on the first tap. A second tap then confirms. */
  warning?: ReactNode;
};

/**
 * A button that sends one command, usable from server components. Put it in a `flex-wrap` row,
 * where its refusal takes a line of its own.
 */
export function CommandButton<Name extends CommandName>(props: CommandButtonProps<Name>) {
  const { command, input, warning, ...button } = props;
  const { send, busy, refusal } = useCommand(command);
  const [step, setStep] = useState<"asking" | "declined" | null>(null);
  // Pressed again after it has shown something newer, it goes ahead.
  const seen = refusal?.newer && { was: refusal.newer.version };
  const confirm = () => send({ ...input, ...seen }, () => setStep(null));
  return (
    <>
      {step === "asking" ? (
        <div className="w-full space-y-2">
          <Note>{warning}</Note>
          <div className="flex flex-wrap gap-2">
            <Button {...button} look="primary" busy={busy} onClick={confirm} autoFocus />
            <Button look="quiet" small={button.small} onClick={() => setStep("declined")}>
              Not now
            </Button>
          </div>
        </div>
      ) : (
        <Button
          {...button}
          busy={busy}
          onClick={warning ? () => setStep("asking") : confirm}
          autoFocus={step === "declined"}
        />
      )}
      {refusal && step !== "declined" && (
        <div className="w-full">
          <Refusal of={refusal} />
        </div>
      )}
    </>
  );
}
