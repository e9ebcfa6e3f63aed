import { useEffect, useSyncExternalStore } from "react";
import { useSeat } from "@/components/seat/context";

/** Private notes are a draft that is never sent. They belong to the person, not the seat. */
export const NOTES = "notes";

/** Drafts with this prefix also belong to the person, and are never offered as a post. */
export const PERSONAL_PREFIX = "own/";

const SEAT = /^[\da-f-]{36}:/;

/**
 * A draft's key in the store. Personal names, and names that start with a seat id, are keys
 * already.
 */
function keyOf(seatId: string, name: string): string {
  return name === NOTES || name.startsWith(PERSONAL_PREFIX) || SEAT.test(name)
    ? name
    : `${seatId}:${name}`;
}

/** The seat's unsent text under a name. Every box that shares the name shares the text. */
export function useDraft(name: string): [string, (body: string) => void] {
  const { drafts, seatId } = useSeat();
  const key = keyOf(seatId, name);
  const body = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.read(key),
    () => "",
  );
  return [body, (text) => drafts.write(key, text)];
}

/** Records that this component shows a draft, so that it is not listed as orphaned. */
export function useMarkOnPage(name: string): void {
  const { drafts, seatId } = useSeat();
  useEffect(() => drafts.markOnPage(keyOf(seatId, name)), [drafts, seatId, name]);
}

/**
 * The names of drafts that hold text. `all`: the seat's. `off-page`: those of the seat's that no
 * form shows. `elsewhere`: those left in the person's other seats in this game. `own`: personal
 * ones, without `PERSONAL_PREFIX`.
 */
export function useDraftNames(which: "all" | "off-page" | "elsewhere" | "own" = "all"): string[] {
  const { drafts, seatId } = useSeat();
  const prefix = which === "own" ? PERSONAL_PREFIX : keyOf(seatId, "");
  const isWanted = (key: string): boolean =>
    which === "elsewhere"
      ? SEAT.test(key) && !key.startsWith(prefix)
      : key.startsWith(prefix) && (which !== "off-page" || !drafts.isOnPage(key));
  // Joined into a string, because a new array would cause a render at every keystroke.
  const keys = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.keys().filter(isWanted).join("\n"),
    () => "",
  );
  return keys ? keys.split("\n").map((key) => key.replace(prefix, "")) : [];
}

export function joinParagraphs(first: string, second: string): string {
  return first.trim() && second ? `${first.trimEnd()}\n\n${second}` : second || first;
}

/** Returns a function that appends a paragraph to any of the seat's drafts. */
export function useAppend(): (name: string, text: string) => void {
  const { drafts, seatId } = useSeat();
  return (name, text) => {
    const key = keyOf(seatId, name);
    drafts.write(key, joinParagraphs(drafts.read(key), text));
  };
}

interface OutgoingDrafts {
  /** Reads a draft for sending. */
  take(name: string): string;
  /** Empties every draft that was taken, unless its writer has carried on typing since. */
  clear(): void;
}

/**
 * Call the result on submit: `take` each draft to send, and `clear` once the server has accepted
 * them.
 */
export function useOutgoingDrafts(): () => OutgoingDrafts {
  const { drafts, seatId } = useSeat();
  return () => {
    const taken = new Map<string, string>();
    return {
      take(name) {
        const key = keyOf(seatId, name);
        taken.set(key, drafts.read(key));
        return drafts.read(key);
      },
      clear() {
        for (const [key, body] of taken) if (drafts.read(key) === body) drafts.write(key, "");
      },
    };
  };
}
