import {
  audienceSum,
  checksum,
  footKeys,
  isBlank,
  wordsAfter,
  type Sent,
  type Writing,
} from "@/lib/timeline/draft-record";
import { isNewPost, isOtherOf, seatOfKey } from "./keys";
import { isSame, remembered } from "./local-draft";
import type { DraftStore } from "./store";

// What a writer can do with whole drafts: move one, choose between two, or carry on from one that
// was sent.

export function joinParagraphs(first: string, second: string): string {
  return first.trim() && second ? `${first.trimEnd()}\n\n${second}` : second || first;
}

export function discard(drafts: DraftStore, key: string): void {
  drafts.put(key, { body: "" });
}

/** The keys of the versions of a draft that await its writer's choice. */
export function othersOf(drafts: DraftStore, key: string): string[] {
  const shown = ({ body, aim }: Writing): unknown => [body, aim ?? {}];
  return drafts
    .keys()
    .filter((it) => isOtherOf(key, it) && !isSame(shown(drafts.get(it)), shown(drafts.get(key))));
}

/** Discards a draft, with any version set aside that was no different from it. */
export function discardWithTwins(drafts: DraftStore, key: string): void {
  const others = othersOf(drafts, key);
  const twins = drafts.keys().filter((it) => isOtherOf(key, it) && !others.includes(it));
  for (const each of [...twins, key]) discard(drafts, each);
}

/**
 * Adds one draft to the end of another, and empties it. The ids go too, so that words which turn out
 * to have been sent are still known. A whisper keeps only the listeners that both had.
 */
export function moveInto(drafts: DraftStore, from: string, into: string): void {
  const [moved, kept] = [drafts.get(from), drafts.get(into)];
  const aim = { ...moved.aim, ...(!isBlank(kept) && kept.aim) };
  drafts.put(into, {
    body: joinParagraphs(kept.body, moved.body),
    ids: kept.ids || moved.ids ? remembered(kept.ids, moved.ids) : undefined,
    includes: kept.includes,
    aim: { ...aim, listeners: aim.listeners?.filter((it) => moved.aim?.listeners?.includes(it)) },
    sent: kept.sent ?? moved.sent,
  });
  discard(drafts, from);
}

/** Puts a version that was set aside in the box, and sets aside the one that was there. */
export function swap(drafts: DraftStore, key: string, other: string): void {
  const [ours, theirs] = [drafts.get(key), drafts.get(other)];
  drafts.put(other, ours);
  drafts.put(key, theirs);
}

/** Makes a new draft of words that were changed after being sent: only the added ones, if it can. */
export function carryOn(drafts: DraftStore, key: string): void {
  const { body, aim, sent, ids } = drafts.get(key);
  const added = sent && isNewPost(key) ? wordsAfter(body, sent) : null;
  // Both devices may carry on from the same words, and must then agree that it is one draft.
  const next = ids?.map((id) => (sent?.ids.includes(id) ? `after-${checksum(id)}` : id));
  const isPrivate = wasSentPrivately(key, sent);
  const nextAim = sent?.version ? { ...aim, was: sent.version } : aim;
  drafts.put(key, { body: added ?? body, aim: nextAim, ids: next });
  if (isPrivate) moveInto(drafts, key, footKeys(seatOfKey(key)).whisper);
}

/** Whether words in the story's public box grew from a draft that another device sent privately. */
export function wasSentPrivately(key: string, sent: Sent | undefined): boolean {
  const isAloud = key === footKeys(seatOfKey(key)).aloud;
  return isAloud && sent !== undefined && sent.to !== audienceSum(key, {});
}
