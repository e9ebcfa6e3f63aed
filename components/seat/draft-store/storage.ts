import type { LocalDraft } from "./local-draft";

export function storeLocalDraft(name: string, copy: LocalDraft): void {
  try {
    if (copy.body || copy.aim || copy.isDirty) localStorage.setItem(name, JSON.stringify(copy));
    else localStorage.removeItem(name);
  } catch {
    // Storage is full or switched off. The server's copy still covers a reload.
  }
}

/** `null` for anything that is not a draft, so that one bad item doesn't lose the others. */
export function parseLocalDraft(stored: string | null): LocalDraft | null {
  try {
    const copy = JSON.parse(stored ?? "") as LocalDraft;
    return typeof copy.body === "string" ? copy : null;
  } catch {
    return null;
  }
}

/** The stored drafts whose keys start with `prefix`, with the prefix removed. */
export function storedLocalDrafts(prefix: string): [string, LocalDraft][] {
  try {
    return Object.entries<string>(localStorage).flatMap(([name, stored]) => {
      const copy = name.startsWith(prefix) && parseLocalDraft(stored);
      return copy ? [[name.slice(prefix.length), copy]] : [];
    });
  } catch {
    return [];
  }
}
