import type { Draft } from "@/lib/timeline/drafts";

/** The browser's copy of a draft. `savedAt` is the server version that it is based on. */
export interface LocalDraft extends Draft {
  /** Whether it has changes that the server lacks. */
  isDirty: boolean;
  /** Checksums of saves that got no answer, and may or may not have arrived. */
  unanswered?: number[];
}

const MOST_UNANSWERED = 50;

function checksum(text: string): number {
  let sum = text.length;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}

/** Notes that a copy is on its way to the server. */
export function markSent(copy: LocalDraft): LocalDraft {
  const sums = new Set(copy.unanswered).add(checksum(copy.body));
  return { ...copy, unanswered: [...sums].slice(-MOST_UNANSWERED) };
}

/**
 * Merges the server's draft into the local one. If two devices wrote at once, both texts are kept.
 */
export function reconcile(ours: LocalDraft | undefined, { body, savedAt }: Draft): LocalDraft {
  if (ours && ours.savedAt >= savedAt) return ours;
  if (!ours?.isDirty || ours.body === body) return { body, savedAt, isDirty: false };
  const isOurOwn = ours.unanswered?.includes(checksum(body));
  if (isOurOwn || ours.body.startsWith(body)) return { ...ours, savedAt };
  if (body.startsWith(ours.body)) return { body, savedAt, isDirty: false };
  return { ...ours, body: `${ours.body}\n\n${body}`, savedAt };
}
