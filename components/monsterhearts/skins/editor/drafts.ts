import type { SkinForm } from "./form";

/**
 * The prefix of a Skin draft's name, after `PERSONAL_PREFIX`. The rest is the `write` parameter of
 * `skinsPath`.
 */
export const SKIN_DRAFT = "skin/";

/**
 * The forms in a draft, this device's first. Each is one line of JSON, because the draft store keeps
 * what two devices wrote at once by joining their texts as paragraphs.
 */
export function versionsIn(draft: string): SkinForm[] {
  return [...new Set(draft.split("\n\n"))].flatMap((line) => {
    try {
      const form = JSON.parse(line) as SkinForm;
      return Array.isArray(form.moves) ? [form] : [];
    } catch {
      return [];
    }
  });
}

export function draftOf(versions: SkinForm[]): string {
  return versions.map((form) => JSON.stringify(form)).join("\n\n");
}
