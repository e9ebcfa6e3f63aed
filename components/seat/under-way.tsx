import { createContext, use, useOptimistic, type ReactNode } from "react";
import type { CommandName, InputOf } from "@/lib/commands";

/** A command that has been sent from the table and not yet answered. */
export type UnderWay = {
  [Name in CommandName]: { command: Name; request: InputOf<Name> & { key: string } };
}[CommandName];

const NONE: UnderWay[] = [];
const ListContext = createContext(NONE);
const AnnounceContext = createContext<((sent: UnderWay) => void) | null>(null);

/** React empties the list in the same commit that shows the answer, so nothing shows twice. */
export function UnderWayProvider({ children }: { children: ReactNode }) {
  const [list, announce] = useOptimistic(NONE, (before, sent: UnderWay) => [...before, sent]);
  return (
    <AnnounceContext value={announce}>
      <ListContext value={list}>{children}</ListContext>
    </AnnounceContext>
  );
}

/** Call what it returns inside the transition that waits for the answer. `null` off the table. */
export function useAnnounce(): ((sent: UnderWay) => void) | null {
  return use(AnnounceContext);
}

export function useUnderWay(): UnderWay[] {
  return use(ListContext);
}

/** The words that a command is adding to a timeline, if it is. */
export function wordsOf({ command, request }: UnderWay): string | undefined {
  switch (command) {
    case "writePost":
    case "writeRemembrance":
    case "writeReply":
    case "writeTalk":
    case "makeMove":
      return request.body?.trim() || undefined;
    default:
      return undefined;
  }
}

/** Whether a box's text is on its way, and so stands in the timeline. */
export function useIsOnItsWay(text: string): boolean {
  return useUnderWay().some((sent) => wordsOf(sent) === text.trim());
}
