import { startTransition, useState } from "react";
import type { Submission } from "@/components/ui/submission";
import type { CommandName, InputOf } from "@/lib/commands";
import { versionOf } from "@/lib/engine/version";
import { useCommandForm } from "./use-command-form";

/**
 * A form that changes a setting. Its value follows `present` until it is touched. It then remembers
 * what it started from, so that the command can refuse to replace anything newer unseen.
 */
export function useEditForm<Name extends CommandName, Value>(
  command: Name,
  present: Value,
  input: (value: Value) => InputOf<Name>,
  onDone?: () => void,
): [value: Value, setValue: (value: Value) => void, submission: Submission] {
  const [edit, setEdit] = useState<{ value: Value; was: string } | null>(null);
  const { value, was } = edit ?? { value: present, was: versionOf(present) };
  const submission = useCommandForm(
    command,
    (refusal) => ({ ...input(value), was: refusal?.newer?.version ?? was }),
    () => {
      onDone?.();
      // As a transition it waits for the redrawn page, so the old value doesn't flash by. Whatever
      // was typed meanwhile is a new edit, of what has just been saved.
      startTransition(() =>
        setEdit((typed) => (typed && typed !== edit ? { ...typed, was: versionOf(value) } : null)),
      );
    },
    { state: edit, restore: setEdit },
  );
  return [value, (typed) => setEdit({ value: typed, was }), submission];
}
