// What a draft is. The browser imports this too, so it has no dependencies.

/** Where a draft's words are to go, and what goes with them. Its key names its thread or post. */
export interface Aim {
  scene?: string;
  /** The scene of a post that was quoted once the draft had words, to offer in its place. */
  quoted?: string;
  voice?: string;
  /** Who hears a whisper. Each is a seat's id, then a slash and the id of its occupant. */
  listeners?: string[];
  /** The seats that get the spotlight: after a post, or as a new scene's cast. */
  spotlight?: string[];
  /** Set on a reply or an edit whose post the whole table reads. Without it, it counts as private. */
  isPublic?: boolean;
  /** Set on an edit: the `versionOf` the text that it started from. */
  was?: string;
  /** In a remembrance: the stretches of its words that are marked as details, and the entries cited. */
  marks?: string[];
  cites?: string[];
  /** A picture that is not in the words yet. It has an `id` once its `upload` has arrived. */
  picture?: { upload: string; id?: string; description: string };
}

/** What is known of a draft that was sent. It holds no words, so that retracting erases them all. */
export interface Sent {
  ids: string[];
  /** The checksum of what was sent, then those of the earlier versions that it grew from. */
  sums: number[];
  /** The length of what was sent. */
  length: number;
  /** Its `audienceSum`. */
  to: number;
  /** Set on an edit: the `versionOf` the text that it saved, from which a further edit starts. */
  version?: string;
  /** The post that it became, if it became one that can be edited. */
  entryId?: string;
}

/** All of a draft but its words. Drafts from the first release have none of it. */
export interface Intent {
  /**
   * A draft gets an id with its first word, and each id can be sent once. The first is the
   * idempotency key. There are several after drafts have been joined.
   */
  ids?: string[];
  /** Checksums of other devices' versions that this one has taken in. */
  includes?: number[];
  aim?: Aim;
  /** Set if the draft was sent, and these words differ from those that went. */
  sent?: Sent;
}

export interface Writing extends Intent {
  body: string;
}

export interface Draft extends Writing {
  /** Milliseconds since 1970, so that a browser can tell which copy is newer. */
  savedAt: number;
}

/** A draft as a command's envelope names it. */
export interface Outgoing extends Omit<Sent, "entryId"> {
  key: string;
}

/** The longest stretch of words that a draft can mark. */
export const MAX_MARK = 1_000;

/** The longest that `ids` and `includes` get. */
export const MOST_REMEMBERED = 12;

/** The keys of a seat's two drafts at the foot of the story: one for everyone, and a whisper. */
export function footKeys(seatId: string): { aloud: string; whisper: string } {
  return { aloud: `${seatId}:story`, whisper: `${seatId}:whisper` };
}

export function checksum(text: string): number {
  let sum = text.length;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}

export function sumOf({ body, aim }: Writing): number {
  return checksum(body + (aim?.picture?.upload ?? ""));
}

/** Two drafts with the same sum would be read by the same people. */
export function audienceSum(key: string, { aim }: Intent): number {
  return checksum([key, ...(aim?.listeners?.toSorted() ?? [])].join());
}

export function isBlank({ body, aim }: Writing): boolean {
  return body === "" && !aim?.picture;
}

export function sharesId(one: Intent, other: Intent): boolean {
  return one.ids?.some((id) => other.ids?.includes(id)) ?? false;
}

/** The words that follow what was sent. `null` if the body doesn't start with what was sent. */
export function wordsAfter(body: string, { sums, length }: Sent): string | null {
  return checksum(body.slice(0, length)) === sums[0] ? body.slice(length).trimStart() : null;
}
