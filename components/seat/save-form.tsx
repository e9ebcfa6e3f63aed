"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { CommandName, InputOf } from "@/lib/commands";
import { Refusal } from "./refusal";
import { useCommand } from "./use-command";

interface SaveFormProps<Name extends CommandName> {
  command: Name;
  /** Called on submit, once the browser has checked the fields. */
  input: () => InputOf<Name>;
  action: string;
  done: string;
  /** Sets the button beside a lone field. */
  inline?: boolean;
  children: ReactNode;
}

/** Sends a command from a few fields, and says so when little else on the page would. */
export function SaveForm<Name extends CommandName>(props: SaveFormProps<Name>) {
  const { command, input, action, done, inline, children } = props;
  const { send, busy, refusal } = useCommand(command);
  const [isDone, setDone] = useState(false);
  return (
    <form
      className="space-y-2"
      onChange={() => setDone(false)}
      onSubmit={(event) => {
        event.preventDefault();
        send(input(), () => setDone(true));
      }}
    >
      <div className={inline ? "grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2" : "space-y-3"}>
        {children}
        <Button type="submit" busy={busy}>
          {action}
        </Button>
      </div>
      <Refusal of={refusal} />
      <p role="status" className="text-sm text-soft empty:sr-only">
        {isDone && done}
      </p>
    </form>
  );
}
