import { isBlank, sharesId, sumOf, type Draft } from "@/lib/timeline/draft-record";
import type { Saved } from "@/lib/timeline/drafts";
import { isOtherOf, mainKey, otherKey } from "./keys";
import {
  adopted,
  edited,
  isSame,
  markSaving,
  NOTHING,
  writingOf,
  type LocalDraft,
} from "./local-draft";
import { reconcile } from "./reconcile";

const SAVE_AFTER_MS = 1500;
const RETRY_AFTER_MS = 20_000;
/** The longest body to send with `keepalive`, which browsers allow only for small requests. */
const MOST_KEPT_ALIVE = 15_000;

interface Sync {
  /** Takes in the server's drafts, which another device or a reply by mail may have changed. */
  merge(saved: Record<string, Draft>): void;
  saveSoon(delay?: number): void;
  /** Saves all that has changed. Resolves when the server has answered, or failed to. */
  saveAll(): Promise<void>;
  /** Fetches the server's drafts and merges them. */
  catchUp(): Promise<void>;
  /** Stops these drafts from being saved while they are being sent. Returns a function that resumes. */
  hold(keys: string[]): () => void;
  setRetrying(isOn: boolean): void;
}

/** Keeps `copies` in step with the server's drafts at `url`. It changes them only through `keep`. */
export function createSync(
  url: string,
  copies: ReadonlyMap<string, LocalDraft>,
  keep: (key: string, copy: LocalDraft) => void,
): Sync {
  const saving = new Set<string>();
  const held = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isRetrying = false;

  function merge(saved: Record<string, Draft>): void {
    for (const [key, theirs] of Object.entries(saved)) {
      const ours = copies.get(key) ?? NOTHING;
      // A tab of the first release stores a version without its intent.
      const lacksIntent = ours.savedAt === theirs.savedAt && !ours.ids && theirs.ids;
      if (ours.savedAt >= theirs.savedAt && !lacksIntent) continue;
      // A copy with changes is merged from the answer to its save, which also says if it was sent.
      if (ours.isDirty) saveSoon(0);
      else keep(key, adopted(theirs));
    }
  }

  async function catchUp(): Promise<void> {
    try {
      const response = await fetch(url);
      if (response.ok) merge((await response.json()) as Record<string, Draft>);
    } catch {
      // The next refresh of the page brings them.
    }
  }

  function takeAnswer(
    key: string,
    saved: LocalDraft,
    { isSaved, wasSent, ...theirs }: Saved,
  ): void {
    let latest = copies.get(key) ?? saved;
    // Another tab has got further in the meantime.
    if (latest.savedAt > Math.max(saved.savedAt, theirs.savedAt)) return;
    if (isSaved) {
      const isDirty = !isSame(writingOf(latest), writingOf(saved));
      const base = isDirty ? { body: saved.body, aim: saved.aim } : undefined;
      return keep(key, { ...writingOf(latest), savedAt: theirs.savedAt, isDirty, base });
    }
    if (wasSent && (sharesId(latest, saved) || latest.body === saved.body)) {
      const known = mainKey(key) === key ? wasSent.sums : wasSent.sums.slice(0, 1);
      if (known.includes(sumOf(latest))) return keep(key, adopted(theirs));
      latest = { ...latest, sent: wasSent };
    }
    const { copy, other } = reconcile(key, latest, theirs);
    if (other) {
      const aside = otherKey(key, sumOf(other));
      keep(aside, edited(copies.get(aside) ?? NOTHING, other));
    }
    keep(key, copy);
  }

  async function save(key: string, copy: LocalDraft): Promise<void> {
    saving.add(key);
    keep(key, markSaving(copy));
    const { body: text, ...intent } = writingOf(copy);
    const body = JSON.stringify({ key, body: text, base: copy.savedAt, intent });
    try {
      const keepalive = body.length < MOST_KEPT_ALIVE;
      const response = await fetch(url, { method: "PUT", body, keepalive });
      if (response.status >= 500) retrySoon();
      if (!response.ok) return;
      const answer = (await response.json()) as Saved;
      takeAnswer(key, copy, answer);
      // The device that got there first may have set a version aside.
      if (!answer.isSaved) await catchUp();
      const main = copies.get(mainKey(key));
      if (copies.get(key)?.isDirty || main?.isDirty) saveSoon(main?.body ? SAVE_AFTER_MS : 0);
    } catch {
      retrySoon();
    } finally {
      saving.delete(key);
    }
  }

  /** A version that was set aside must be safe on the server before its draft is saved over it. */
  function waitsForOther(key: string): boolean {
    return [...copies].some(([it, copy]) => isOtherOf(key, it) && copy.isDirty && !isBlank(copy));
  }

  async function saveAll(): Promise<void> {
    const due = [...copies].filter(
      ([key, { isDirty }]) => isDirty && !saving.has(key) && !held.has(key) && !waitsForOther(key),
    );
    await Promise.all(due.map(([key, copy]) => save(key, copy)));
  }

  function saveSoon(delay = SAVE_AFTER_MS): void {
    clearTimeout(timer);
    timer = setTimeout(() => void saveAll(), delay);
  }

  function retrySoon(): void {
    if (isRetrying) saveSoon(RETRY_AFTER_MS);
  }

  return {
    merge,
    saveSoon,
    saveAll,
    catchUp,
    hold(keys) {
      for (const key of keys) held.add(key);
      return () => {
        for (const key of keys) held.delete(key);
        saveSoon();
      };
    },
    setRetrying(isOn) {
      isRetrying = isOn;
      if (!isOn) clearTimeout(timer);
    },
  };
}
