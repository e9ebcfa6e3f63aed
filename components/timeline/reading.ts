import type { Refused } from "@/lib/platform/result";

/** How often an open page looks at what is on screen. */
export const LOOK_EVERY_MS = 200;
/** The looks in a row for which something must be in view. A jump or a fling is over sooner. */
const LOOKS_TO_SEE = 4;
const LOOKS_BETWEEN = { saves: 5, retries: 50 };

type Marking = string[] | { readTo: string } | { unreadFrom: string };

/** Sends a request to the read route. */
export type SendMarking = (marking: Marking) => Promise<Refused | null>;

export interface Reading {
  /** Takes the entries of the page as the server last drew it. */
  show(entries: { id: string; isUnread: boolean }[]): void;
  /** The unread entries on the page that have not been seen, from the top. */
  waiting(): string[];
  /** Notes which ends of each waiting entry are in view, and now and then saves what was seen. */
  look(endsInView: (id: string) => [start: boolean, end: boolean]): void;
  save(): void;
  markUnreadFrom(entryId: string): Promise<Refused | null>;
  markReadTo(entryId: string): Promise<Refused | null>;
  /** The first waiting entry, if the reader set it back to unread. */
  firstSetBack(): string | undefined;
  /** Lets the page mark again the entries that were set back to unread. */
  resume(): void;
}

/** What one open page knows of its reader. An entry is seen once its start and its end have been. */
export function createReading(send: SendMarking): Reading {
  let entries: Parameters<Reading["show"]>[0] = [];
  const looks = new Map<string, number[]>();
  const seen = new Set<string>();
  const unsaved = new Set<string>();
  /** Entries that can be unread only because the reader said so, here or on another device. */
  const held = new Set<string>();
  let looksUntilSave = 0;
  let lastRequest: Promise<unknown> = Promise.resolve();

  /** One request at a time, or a slow "read" could overtake the "unread" that followed it. */
  function inTurn<Value>(request: () => Promise<Value>): Promise<Value> {
    const answer = lastRequest.then(request);
    lastRequest = answer;
    return answer;
  }

  const waiting = (): string[] =>
    entries.flatMap(({ id, isUnread }) => (isUnread && !seen.has(id) ? id : []));

  async function saveSeen(): Promise<void> {
    const ids = [...unsaved];
    if (ids.length === 0) return;
    if (await send(ids)) looksUntilSave = LOOKS_BETWEEN.retries;
    else for (const id of ids) unsaved.delete(id);
  }

  function save(): void {
    looksUntilSave = LOOKS_BETWEEN.saves;
    void inTurn(saveSeen);
  }

  return {
    waiting,
    save,
    show(shown) {
      entries = shown;
      for (const { id } of shown.filter(({ isUnread }) => !isUnread)) {
        held.add(id);
        seen.delete(id);
      }
    },
    look(endsInView) {
      for (const id of waiting().filter((each) => !held.has(each))) {
        const counts = endsInView(id).map((isInView, end) => {
          const count = looks.get(id)?.[end] ?? 0;
          return isInView || count >= LOOKS_TO_SEE ? count + 1 : 0;
        });
        looks.set(id, counts);
        if (counts.some((count) => count < LOOKS_TO_SEE)) continue;
        seen.add(id);
        unsaved.add(id);
        looks.delete(id);
      }
      if (--looksUntilSave <= 0 && unsaved.size > 0) save();
    },
    markUnreadFrom(entryId) {
      const below = entries.slice(entries.findIndex(({ id }) => id === entryId));
      for (const { id } of below) held.add(id);
      return inTurn(async () => {
        for (const { id } of below) unsaved.delete(id);
        const problem = await send({ unreadFrom: entryId });
        if (!problem) for (const { id } of below) seen.delete(id);
        return problem;
      });
    },
    markReadTo: (entryId) => inTurn(() => send({ readTo: entryId })),
    firstSetBack: () =>
      waiting()
        .slice(0, 1)
        .find((id) => held.has(id)),
    resume: () => held.clear(),
  };
}
