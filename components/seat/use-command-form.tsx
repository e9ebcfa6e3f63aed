import { useState } from "react";
import type { Submission } from "@/components/ui/submission";
import type { CommandName, InputOf } from "@/lib/commands";
import type { Refused } from "@/lib/platform/result";
import { Refusal } from "./refusal";
import { useCommand } from "./use-command";

/** Sends a `Form` as a command. `input` is called on submit, once the browser has validated the fields. */
export function useCommandForm<Name extends CommandName>(
  command: Name,
  input: (lastRefusal: Refused | null) => InputOf<Name>,
  onDone?: () => void,
): Submission {
  const { send, busy, refusal } = useCommand(command);
  const [isDone, setDone] = useState(false);
  return {
    formProps: {
      onChange: () => setDone(false),
      onSubmit(event) {
        event.preventDefault();
        send(input(refusal), () => {
          setDone(true);
          onDone?.();
        });
      },
    },
    busy,
    problem: <Refusal of={refusal} />,
    isDone,
  };
}
