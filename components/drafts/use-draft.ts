import { useEffect, useMemo, useSyncExternalStore } from "react";
import { useSeat } from "@/components/seat/context";
import { keyOf, mainKey, PERSONAL_PREFIX, SEAT } from "@/components/seat/draft-store/keys";
import type { DraftStore } from "@/components/seat/draft-store/store";
import { joinParagraphs } from "@/components/seat/draft-store/versions";
import { isBlank, type Aim } from "@/lib/timeline/draft-record";

/** The store, and the key in it of the seat's draft with this name. */
export function useDraftKey(name: string): [DraftStore, string] {
  const { drafts, seatId } = useSeat();
  return [drafts, keyOf(seatId, name)];
}

/** Something worked out from the store. It is compared as JSON, so that few keystrokes cause a render. */
export function useFromDrafts<Value>(read: (drafts: DraftStore) => Value, onServer: Value): Value {
  const { drafts } = useSeat();
  const json = useSyncExternalStore(
    drafts.subscribe,
    () => JSON.stringify(read(drafts)),
    () => JSON.stringify(onServer),
  );
  return useMemo(() => JSON.parse(json) as Value, [json]);
}

/**
 * The seat's unsent text under a name. Every box that shares the name shares the text. `shown` is
 * where the form says that the words will go, which the draft remembers from its first word.
 */
export function useDraft(name: string, shown?: Aim): [string, (body: string) => void] {
  const [drafts, key] = useDraftKey(name);
  const body = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.read(key),
    () => "",
  );
  return [body, (text) => drafts.write(key, text, shown)];
}

/** A draft's aim, and whether there are any words or a picture to go with it. */
export interface Aimed extends Aim {
  isBegun: boolean;
}

export function aimOf(drafts: DraftStore, key: string): Aimed {
  const draft = drafts.get(key);
  return { ...draft.aim, isBegun: !isBlank(draft) };
}

/** A draft's aim, and a function that changes parts of it. */
export function useAim(name: string): [Aimed, (aim: Aim) => void] {
  const [drafts, key] = useDraftKey(name);
  const aim = useFromDrafts(() => aimOf(drafts, key), { isBegun: false });
  return [aim, (parts) => drafts.steer(key, parts)];
}

/** Records that this component shows a draft, so that it is not listed as orphaned. */
export function useMarkOnPage(name: string): void {
  const [drafts, key] = useDraftKey(name);
  useEffect(() => drafts.markOnPage(key), [drafts, key]);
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
  const keys = useFromDrafts(() => [...new Set(drafts.keys().map(mainKey))].filter(isWanted), []);
  return keys.map((key) => key.replace(prefix, ""));
}

/** Returns a function that appends a paragraph to any of the seat's drafts. */
export function useAppend(): (name: string, text: string, shown?: Aim) => void {
  const { drafts, seatId } = useSeat();
  return (name, text, shown) => {
    const key = keyOf(seatId, name);
    drafts.write(key, joinParagraphs(drafts.read(key), text), shown);
  };
}
