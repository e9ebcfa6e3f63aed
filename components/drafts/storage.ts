import type { Copy } from "./copy";

export function storeCopy(name: string, copy: Copy): void {
  try {
    if (copy.body || copy.isDirty) localStorage.setItem(name, JSON.stringify(copy));
    else localStorage.removeItem(name);
  } catch {
    // Storage is full or switched off. The server's copy still covers a reload.
  }
}

/** `null` for anything that is not a copy, so that one bad item doesn't cost the others. */
export function parseCopy(stored: string | null): Copy | null {
  try {
    const copy = JSON.parse(stored ?? "") as Copy;
    return typeof copy.body === "string" ? copy : null;
  } catch {
    return null;
  }
}

/** The stored copies whose names start with a prefix, by the rest of their names. */
export function storedCopies(prefix: string): [string, Copy][] {
  try {
    return Object.entries<string>(localStorage).flatMap(([name, stored]) => {
      const copy = name.startsWith(prefix) && parseCopy(stored);
      return copy ? [[name.slice(prefix.length), copy]] : [];
    });
  } catch {
    return [];
  }
}
