import type { Aim } from "@/lib/timeline/draft-record";

// The first release kept a draft's voice and a whisper's listeners as drafts of their own. They are
// read as part of the draft, and moved into it when it is next changed.

/** Whether a key is of such a draft, and so holds no words. */
export function isSideDraft(key: string): boolean {
  return /^[^:]+:(voice\/|listeners$)/.test(key);
}

interface SideDraft {
  key: string;
  /** The drafts that it belongs to. The story's box had one voice for both of its drafts. */
  owners: string[];
  toAim: (body: string) => Aim;
}

export function sideDraftsOf(key: string): SideDraft[] {
  const [, seat, name] = /^([\da-f-]{36}:)(.*)/.exec(key) ?? [];
  if (!name) return [];
  const isAtFoot = name === "story" || name === "whisper";
  const voice: SideDraft = {
    key: `${seat}voice/${isAtFoot ? "story" : name}`,
    owners: isAtFoot ? [`${seat}story`, `${seat}whisper`] : [key],
    toAim: (body) => ({ voice: body }),
  };
  const listeners: SideDraft = {
    key: `${seat}listeners`,
    owners: [key],
    toAim: (body) => ({ listeners: body.split(",") }),
  };
  return name === "whisper" ? [voice, listeners] : [voice];
}
