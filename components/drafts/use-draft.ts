import { useEffect, useSyncExternalStore } from "react";
import { useSeat } from "@/components/seat/context";
import { useDraftStore } from "./context";

/** Private notes are a draft that is never sent. They are the person's, whatever seat they take. */
export const NOTES = "notes";

/** A draft whose name begins so is the person's too, and is never offered as a post. */
export const PERSONAL_PREFIX = "own/";

const SEAT = /^[\da-f-]{36}:/;

/** A name that begins with a seat is a key already. */
function keyOf(seatId: string, name: string): string {
  return name === NOTES || name.startsWith(PERSONAL_PREFIX) || SEAT.test(name)
    ? name
    : `${seatId}:${name}`;
}

/** The seat's unsent text under a name. Every box that shares the name shares the text. */
export function useDraft(name: string): [string, (body: string) => void] {
  const { seatId } = useSeat();
  const drafts = useDraftStore();
  const key = keyOf(seatId, name);
  const body = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.read(key),
    () => "",
  );
  return [body, (text) => drafts.write(key, text)];
}

/** Says that this component shows a draft, which is therefore not a stray. */
export function useMarkOnPage(name: string): void {
  const { seatId } = useSeat();
  const drafts = useDraftStore();
  useEffect(() => drafts.markOnPage(keyOf(seatId, name)), [drafts, seatId, name]);
}

/**
 * The names of drafts that hold any text: all the seat's, those of them that no box shows, those
 * that the person left in other seats of this game, or the person's own (without `PERSONAL_PREFIX`).
 */
export function useDraftNames(which: "all" | "off-page" | "elsewhere" | "own" = "all"): string[] {
  const { seatId } = useSeat();
  const drafts = useDraftStore();
  const prefix = which === "own" ? PERSONAL_PREFIX : keyOf(seatId, "");
  const isWanted = (key: string): boolean =>
    which === "elsewhere"
      ? SEAT.test(key) && !key.startsWith(prefix)
      : key.startsWith(prefix) && (which !== "off-page" || !drafts.isOnPage(key));
  // Joined, since a new array would count as a change at every keystroke.
  const keys = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.keys().filter(isWanted).join("\n"),
    () => "",
  );
  return keys ? keys.split("\n").map((key) => key.replace(prefix, "")) : [];
}

/** One text after another, as paragraphs. */
export function joinParagraphs(first: string, second: string): string {
  return first.trim() && second ? `${first.trimEnd()}\n\n${second}` : second || first;
}

/** A way to add a paragraph to the end of any of the seat's drafts. */
export function useAppend(): (name: string, text: string) => void {
  const { seatId } = useSeat();
  const drafts = useDraftStore();
  return (name, text) => {
    const key = keyOf(seatId, name);
    drafts.write(key, joinParagraphs(drafts.read(key), text));
  };
}

export interface OutgoingDrafts {
  /** Reads a draft for sending. */
  take(name: string): string;
  /** Empties every draft that was taken, unless its writer has carried on typing since. */
  clear(): void;
}

/** Starts a submit's dealings with the drafts. Nothing is emptied until the server has it. */
export function useOutgoingDrafts(): () => OutgoingDrafts {
  const { seatId } = useSeat();
  const drafts = useDraftStore();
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
