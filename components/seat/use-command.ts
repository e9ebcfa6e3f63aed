import { unstable_isUnrecognizedActionError as isFromOldDeploy } from "next/navigation";
import { useRef, useState, useTransition } from "react";
import type { CommandName, InputOf, ValueOf } from "@/lib/commands";
import type { Refused } from "@/lib/platform/result";
import { useSeat } from "./context";

const NO_ANSWER: Refused = {
  ok: false,
  code: "unavailable",
  message: "Vigil didn't answer. Your words are kept: check your connection and send it again.",
};

interface Sender<Name extends CommandName> {
  send(input: InputOf<Name>, onDone?: (value: ValueOf<Name>) => void): void;
  busy: boolean;
  /** Why the last attempt changed nothing. Show it with `<Refusal>`. */
  refusal: Refused | null;
}

/** `crypto.randomUUID` is missing from pages that are served over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Sends a command for this seat. A retry keeps its key, so it can't take effect twice. */
export function useCommand<Name extends CommandName>(command: Name): Sender<Name> {
  const { act, gameId, seatId } = useSeat();
  const [busy, startTransition] = useTransition();
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const attempt = useRef<{ content: string; key: string; isUnderWay: boolean } | null>(null);

  const send: Sender<Name>["send"] = (input, onDone) => {
    if (busy || attempt.current?.isUnderWay) return;
    const content = JSON.stringify(input);
    const key = attempt.current?.content === content ? attempt.current.key : newKey();
    attempt.current = { content, key, isUnderWay: true };
    setRefusal(null);
    startTransition(async () => {
      const result = await act({ gameId, seatId, command, request: { ...input, key } }).catch(
        (error: unknown) => {
          if (isFromOldDeploy(error)) location.reload();
          return NO_ANSWER;
        },
      );
      attempt.current = result.ok ? null : { content, key, isUnderWay: false };
      if (result.ok) onDone?.(result.value as ValueOf<Name>);
      else setRefusal(result);
    });
  };
  return { send, busy, refusal };
}
