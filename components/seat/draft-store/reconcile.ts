import {
  isBlank,
  sharesId,
  sumOf,
  type Aim,
  type Draft,
  type Writing,
} from "@/lib/timeline/draft-record";
import { PERSONAL_PREFIX } from "./keys";
import { adopted, isSame, remembered, writingOf, type LocalDraft } from "./local-draft";
import { mergeText } from "./merge-text";

interface Reconciled {
  copy: LocalDraft;
  /** The server's version, if it couldn't be merged. The writer must choose. */
  other?: Writing;
}

/** Brings together a copy that has changes and a server version that has changed too. */
export function reconcile(key: string, ours: LocalDraft, theirs: Draft): Reconciled {
  const base = { body: theirs.body, aim: theirs.aim };
  const rebased = { ...writingOf(ours), savedAt: theirs.savedAt, isDirty: true, base };
  const hasNoNewWords =
    ours.unanswered?.includes(sumOf(theirs)) || (ours.base && sumOf(ours.base) === sumOf(theirs));
  if (isBlank(ours) && !hasNoNewWords) return { copy: adopted(theirs) };
  if (isBlank(ours) || isBlank(theirs)) return { copy: rebased };
  if (hasNoNewWords) {
    const aim = sharesId(ours, theirs) ? mergeAims(ours, theirs) : null;
    return { copy: { ...rebased, aim: aim ?? ours.aim } };
  }

  const includes = remembered([sumOf(theirs)], theirs.includes, ours.includes);
  const [body, aim] = [mergeBodies(key, ours, theirs), mergeAims(ours, theirs)];
  if (body === null || aim === null) return { copy: { ...rebased, includes }, other: theirs };
  const ids = remembered(theirs.ids, ours.ids);
  const sent = ours.sent ?? theirs.sent;
  // Words from one device must not reach a listener who was picked only on the other.
  if (aim.listeners && ours.body !== theirs.body) {
    aim.listeners = ours.aim?.listeners?.filter((it) => theirs.aim?.listeners?.includes(it));
  }
  return { copy: { ...rebased, body, aim, includes, sent, ids: ids[0] ? ids : undefined } };
}

function mergeBodies(key: string, ours: LocalDraft, theirs: Draft): string | null {
  if (ours.body === theirs.body || theirs.includes?.includes(sumOf(ours))) return theirs.body;
  // A personal draft is a form's JSON, one version to a paragraph. Its editor offers the choice.
  if (key.startsWith(PERSONAL_PREFIX)) return `${ours.body}\n\n${theirs.body}`;
  const isOneDraft = !ours.ids || !theirs.ids || sharesId(ours, theirs);
  const merged = ours.base && isOneDraft ? mergeText(ours.base.body, ours.body, theirs.body) : null;
  if (merged !== null) return merged;
  if (ours.body.startsWith(theirs.body)) return ours.body;
  return theirs.body.startsWith(ours.body) ? theirs.body : null;
}

/** Each part from the side that changed it. `null` if both changed one that can't be given up. */
function mergeAims({ aim: ours = {}, base }: LocalDraft, { aim: theirs = {} }: Draft): Aim | null {
  const isChanged = (aim: Aim, part: keyof Aim): boolean => !isSame(aim[part], base?.aim?.[part]);
  const parts = Object.keys({ ...base?.aim, ...ours, ...theirs }) as (keyof Aim)[];
  const isDisputed = (part: keyof Aim): boolean =>
    isChanged(ours, part) && isChanged(theirs, part) && !isSame(ours[part], theirs[part]);
  if (isDisputed("scene") || isDisputed("voice")) return null;
  if (isDisputed("picture") && ours.picture?.upload !== theirs.picture?.upload) return null;
  return Object.fromEntries(
    parts.map((part) => [part, (isChanged(ours, part) ? ours : theirs)[part]]),
  );
}
