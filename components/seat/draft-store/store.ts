import type { Draft, Saved } from "@/lib/timeline/drafts";
import { markSent, reconcile, type LocalDraft } from "./local-draft";
import { parseLocalDraft, storedLocalDrafts, storeLocalDraft } from "./storage";

const SAVE_AFTER_MS = 1500;
const RETRY_AFTER_MS = 20_000;
/** The longest body to send with `keepalive`, which browsers allow only for small requests. */
const MOST_KEPT_ALIVE = 15_000;

export interface DraftStore {
  read(key: string): string;
  write(key: string, body: string): void;
  /** The keys that hold any text. */
  keys(): string[];
  /** Whether the server has all that was typed under a key. */
  isSaved(key: string): boolean;
  /** Records that a form on the page shows this draft. Returns a function that undoes that. */
  markOnPage(key: string): () => void;
  isOnPage(key: string): boolean;
  subscribe(listener: () => void): () => void;
  /** Takes in the server's drafts, which another device or a reply by mail may have changed. */
  merge(saved: Record<string, Draft>): void;
  /** Loads this browser's drafts and starts syncing them. Returns a function that stops it. */
  connect(): () => void;
}

/** Unsent text, kept in the browser at every keystroke and on the server soon after. */
export function createDraftStore(prefix: string, url: string): DraftStore {
  const copies = new Map<string, LocalDraft>();
  const saving = new Set<string>();
  const onPage: string[] = [];
  const listeners = new Set<() => void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isConnected = false;

  function notifyListeners(): void {
    for (const listener of listeners) listener();
  }

  function keep(key: string, copy: LocalDraft): void {
    if (copy === copies.get(key)) return;
    copies.set(key, copy);
    storeLocalDraft(prefix + key, copy);
    notifyListeners();
  }

  function merge(saved: Record<string, Draft>): void {
    for (const [key, theirs] of Object.entries(saved)) {
      if (!saving.has(key)) keep(key, reconcile(copies.get(key), theirs));
    }
  }

  async function save(key: string, copy: LocalDraft): Promise<void> {
    saving.add(key);
    keep(key, markSent(copy));
    const body = JSON.stringify({ key, body: copy.body, base: copy.savedAt });
    try {
      const keepalive = body.length < MOST_KEPT_ALIVE;
      const response = await fetch(url, { method: "PUT", body, keepalive });
      if (response.status >= 500) retrySoon();
      if (!response.ok) return;
      const { isSaved, ...onServer } = (await response.json()) as Saved;
      const latest = copies.get(key) ?? copy;
      const isDirty = latest.body !== copy.body;
      keep(
        key,
        isSaved ? { ...onServer, body: latest.body, isDirty } : reconcile(latest, onServer),
      );
      if (copies.get(key)?.isDirty) saveSoon(latest.body ? SAVE_AFTER_MS : 0);
    } catch {
      retrySoon();
    } finally {
      saving.delete(key);
    }
  }

  function saveAll(): void {
    for (const [key, copy] of copies) if (copy.isDirty && !saving.has(key)) void save(key, copy);
  }

  function saveSoon(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(saveAll, delay);
  }

  function retrySoon(): void {
    if (isConnected) saveSoon(RETRY_AFTER_MS);
  }

  /**
   * Fetches the server's drafts. Someone who returns to this tab may have written on another
   * device.
   */
  async function catchUp(): Promise<void> {
    const response = await fetch(url);
    if (response.ok) merge((await response.json()) as Record<string, Draft>);
  }

  function onVisibility(): void {
    saveAll();
    if (!document.hidden) catchUp().catch(() => undefined);
  }

  function onOtherTab({ key: name, newValue }: StorageEvent): void {
    if (!name?.startsWith(prefix)) return;
    const key = name.slice(prefix.length);
    const emptied = { body: "", savedAt: copies.get(key)?.savedAt ?? 0, isDirty: false };
    copies.set(key, parseLocalDraft(newValue) ?? emptied);
    notifyListeners();
  }

  return {
    read: (key) => copies.get(key)?.body ?? "",
    keys: () => [...copies].flatMap(([key, { body }]) => (body.trim() ? [key] : [])),
    isSaved: (key) => !copies.get(key)?.isDirty,
    write(key, body) {
      const copy = copies.get(key);
      if (body === (copy?.body ?? "")) return;
      keep(key, { savedAt: 0, ...copy, body, isDirty: true });
      saveSoon(body ? SAVE_AFTER_MS : 0);
    },
    markOnPage(key) {
      onPage.push(key);
      notifyListeners();
      return () => {
        onPage.splice(onPage.indexOf(key), 1);
        notifyListeners();
      };
    },
    isOnPage: (key) => onPage.includes(key),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    merge,
    connect() {
      isConnected = true;
      for (const [key, copy] of storedLocalDrafts(prefix)) copies.set(key, copy);
      notifyListeners();
      saveSoon(SAVE_AFTER_MS);
      const watching = new AbortController();
      const { signal } = watching;
      addEventListener("storage", onOtherTab, { signal });
      addEventListener("online", saveAll, { signal });
      document.addEventListener("visibilitychange", onVisibility, { signal });
      return () => {
        isConnected = false;
        watching.abort();
        clearTimeout(timer);
        saveAll();
      };
    },
  };
}
