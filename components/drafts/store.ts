import type { Draft } from "@/lib/timeline/drafts";

const SAVE_AFTER_MS = 1500;

/** `savedAt` is the server's version that this grew from, so no two clocks are ever compared. */
interface Copy extends Draft {
  /** Typed here, and not yet on the server. */
  isDirty: boolean;
}

export interface DraftStore {
  read(key: string): string;
  write(key: string, body: string): void;
  /** The keys that hold any text. */
  keys(): string[];
  subscribe(listener: () => void): () => void;
  /** Takes in the server's drafts, which another device or a reply by mail may have changed. */
  merge(saved: Record<string, Draft>): void;
  /** Loads this browser's copies and keeps them in step. Returns the way to stop. */
  connect(): () => void;
}

/** Unsent text, kept in the browser at every keystroke and on the server soon after. */
export function createDraftStore(prefix: string, url: string): DraftStore {
  const copies = new Map<string, Copy>();
  const saving = new Set<string>();
  const listeners = new Set<() => void>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keep(key: string, copy: Copy): void {
    copies.set(key, copy);
    try {
      if (copy.body || copy.isDirty) localStorage.setItem(prefix + key, JSON.stringify(copy));
      else localStorage.removeItem(prefix + key);
    } catch {
      // Storage is full or switched off. The server's copy still covers a reload.
    }
    for (const listener of listeners) listener();
  }

  function load(): void {
    try {
      for (const [name, value] of Object.entries<string>(localStorage)) {
        if (name.startsWith(prefix))
          copies.set(name.slice(prefix.length), JSON.parse(value) as Copy);
      }
    } catch {
      // As in `keep`.
    }
    for (const listener of listeners) listener();
  }

  async function save(key: string, { body }: Copy): Promise<void> {
    saving.add(key);
    try {
      const payload = JSON.stringify({ key, body });
      // Browsers let only small requests outlive their page.
      const keepalive = payload.length < 15_000;
      const response = await fetch(url, { method: "PUT", body: payload, keepalive });
      if (!response.ok) return;
      const { savedAt } = (await response.json()) as Draft;
      const latest = copies.get(key)?.body ?? "";
      keep(key, { body: latest, savedAt, isDirty: latest !== body });
      if (latest !== body) saveSoon(0);
    } catch {
      // Offline. It stays dirty, and goes with the next save.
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

  return {
    read: (key) => copies.get(key)?.body ?? "",
    keys: () => [...copies].flatMap(([key, { body }]) => (body.trim() ? [key] : [])),
    write(key, body) {
      if (body === (copies.get(key)?.body ?? "")) return;
      keep(key, { body, savedAt: copies.get(key)?.savedAt ?? 0, isDirty: true });
      saveSoon(body ? SAVE_AFTER_MS : 0);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    merge(saved) {
      for (const [key, theirs] of Object.entries(saved)) {
        const ours = copies.get(key);
        if (saving.has(key) || (ours && ours.savedAt >= theirs.savedAt)) continue;
        if (!ours?.isDirty) keep(key, { ...theirs, isDirty: false });
        else keep(key, { ...ours, body: both(ours.body, theirs.body), savedAt: theirs.savedAt });
      }
    },
    connect() {
      load();
      saveSoon(SAVE_AFTER_MS);
      const watching = new AbortController();
      const { signal } = watching;
      addEventListener("storage", load, { signal });
      addEventListener("online", saveAll, { signal });
      document.addEventListener("visibilitychange", saveAll, { signal });
      return () => {
        watching.abort();
        saveAll();
      };
    },
  };
}

/** Two devices wrote at once. Neither text is lost, unless one merely continues the other. */
function both(ours: string, theirs: string): string {
  if (ours === "" || ours.startsWith(theirs)) return ours;
  return theirs.startsWith(ours) ? theirs : `${ours}\n\n${theirs}`;
}
