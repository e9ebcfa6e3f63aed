import { useState } from "react";
import type { Submission } from "@/components/ui/submission";
import type { CommandName, InputOf } from "@/lib/commands";
import { Refusal } from "./refusal";
import { useCommand } from "./use-command";

/** Sends a `Form` as a command. `input` is called on submit, once the browser has validated the fields. */
export function useCommandForm<Name extends CommandName>(
  command: Name,
  input: () => InputOf<Name>,
): Submission {
  const { send, busy, refusal } = useCommand(command);
  const [isDone, setDone] = useState(false);
  return {
    formProps: {
      onChange: () => setDone(false),
      onSubmit(event) {
        event.preventDefault();
        send(input(), () => setDone(true));
      },
    },
    busy,
    problem: <Refusal of={refusal} />,
    isDone,
  };
}
