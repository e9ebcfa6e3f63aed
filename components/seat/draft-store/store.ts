import { versionOf } from "@/lib/engine/version";
import {
  audienceSum,
  isBlank,
  type Aim,
  type Draft,
  type Outgoing,
  type Writing,
} from "@/lib/timeline/draft-record";
import { edited, idsOf, isSame, NOTHING, sumsOf, writingOf, type LocalDraft } from "./local-draft";
import { isSideDraft, sideDraftsOf } from "./side-drafts";
import { parseLocalDraft, storedLocalDrafts, storeLocalDraft } from "./storage";
import { createSync } from "./sync";

export interface DraftStore {
  /** The whole draft. */
  get(key: string): Writing;
  /** Replaces the whole draft. Without `ids` it is a new one. */
  put(key: string, writing: Writing): void;
  read(key: string): string;
  /** Changes the words. An empty draft takes the aim that is `shown`; any other, the parts it lacks. */
  write(key: string, body: string, shown?: Aim): void;
  /** Changes parts of the draft's aim. */
  steer(key: string, aim: Aim): void;
  /** The keys that hold any text, or a picture. */
  keys(): string[];
  /** Whether the server has all that was typed under a key. */
  isSaved(key: string): boolean;
  /** The draft as a command's envelope names it. `null` if it is empty. */
  outgoing(key: string): Outgoing | null;
  /** Stops drafts from being saved while they are being sent. Returns a function that resumes. */
  hold(keys: string[]): () => void;
  /** Records that a form on the page shows this draft. Returns a function that undoes that. */
  markOnPage(key: string): () => void;
  isOnPage(key: string): boolean;
  subscribe(listener: () => void): () => void;
  /** Takes in the server's drafts, which another device or a reply by mail may have changed. */
  merge(saved: Record<string, Draft>): void;
  /** Saves what has changed here, then fetches what has changed elsewhere. */
  refresh(): Promise<void>;
  /** Loads this browser's drafts and starts syncing them. Returns a function that stops it. */
  connect(): () => void;
}

/** Unsent writing, kept in the browser at every keystroke and on the server soon after. */
export function createDraftStore(prefix: string, url: string): DraftStore {
  const copies = new Map<string, LocalDraft>();
  const onPage: string[] = [];
  const listeners = new Set<() => void>();
  const sync = createSync(url, copies, keep);
  const copyOf = (key: string): LocalDraft => copies.get(key) ?? NOTHING;

  function notifyListeners(): void {
    for (const listener of listeners) listener();
  }

  function keep(key: string, copy: LocalDraft): void {
    copies.set(key, copy);
    storeLocalDraft(prefix + key, copy);
    notifyListeners();
  }

  function get(key: string): Writing {
    const writing = { ...writingOf(copyOf(key)), ids: idsOf(key, copyOf(key)) };
    for (const side of sideDraftsOf(key)) {
      const { body } = copyOf(side.key);
      if (body) writing.aim = { ...writing.aim, ...side.toAim(body) };
    }
    return writing;
  }

  function change(key: string, writing: Writing): void {
    keep(key, edited(copyOf(key), writing));
  }

  function put(key: string, writing: Writing): void {
    if (isSame(writingOf(writing), get(key))) return;
    for (const side of sideDraftsOf(key).filter((it) => copyOf(it.key).body)) {
      const sharers = side.owners.filter((it) => it !== key && !isBlank(copyOf(it)));
      for (const sharer of sharers) change(sharer, get(sharer));
      change(side.key, { body: "" });
    }
    change(key, writing);
    sync.saveSoon(writing.body ? undefined : 0);
  }

  async function refresh(): Promise<void> {
    await sync.saveAll();
    await sync.catchUp();
  }

  /** Someone who returns to this tab may have written on another device. */
  function onVisibility(): void {
    void (document.hidden ? sync.saveAll() : refresh());
  }

  function onOtherTab({ key: name, newValue }: StorageEvent): void {
    if (!name?.startsWith(prefix)) return;
    const key = name.slice(prefix.length);
    copies.set(key, parseLocalDraft(newValue) ?? { ...NOTHING, savedAt: copyOf(key).savedAt });
    notifyListeners();
  }

  return {
    get,
    put,
    read: (key) => copyOf(key).body,
    write(key, body, shown) {
      const draft = get(key);
      if (body === draft.body) return;
      const kept = Object.entries(draft.aim ?? {}).filter(([, part]) => part !== undefined);
      const aim = { ...draft.aim, ...shown, ...(!isBlank(draft) && Object.fromEntries(kept)) };
      put(key, { ...draft, body, aim: Object.keys(aim).length > 0 ? aim : undefined });
    },
    steer(key, aim) {
      const draft = get(key);
      put(key, { ...draft, aim: { ...draft.aim, ...aim } });
    },
    keys: () =>
      [...copies].flatMap(([key, { body, aim }]) =>
        (body.trim() || aim?.picture) && !isSideDraft(key) ? [key] : [],
      ),
    isSaved: (key) => !copyOf(key).isDirty,
    outgoing(key) {
      const { ids, body, aim } = get(key);
      if (!ids) return null;
      const to = audienceSum(key, { aim });
      const saved = aim?.was && { version: versionOf(body) };
      return { key, ids, sums: sumsOf(copyOf(key)), length: body.length, to, ...saved };
    },
    hold: sync.hold,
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
    merge: sync.merge,
    refresh,
    connect() {
      sync.setRetrying(true);
      for (const [key, copy] of storedLocalDrafts(prefix)) copies.set(key, copy);
      notifyListeners();
      // At once, because the answer may be that a draft has been sent.
      sync.saveSoon(0);
      const watching = new AbortController();
      const { signal } = watching;
      addEventListener("storage", onOtherTab, { signal });
      addEventListener("online", () => void refresh(), { signal });
      document.addEventListener("visibilitychange", onVisibility, { signal });
      return () => {
        sync.setRetrying(false);
        watching.abort();
        void sync.saveAll();
      };
    },
  };
}
