import type { QuoteSpan } from "@/lib/prose/quote-spans";
import { sumOfRun, sumOfWhole } from "./former-words";
import type { Link } from "./links";
import { isNamed } from "./speakers";
import { holdsRun, RUN, runsOf, weightOf } from "./words";

/** Words that a quote may have come from: a post's own, or those of one quote in it. */
export interface Original extends Pick<Link, "sources" | "speakers"> {
  words: string[];
  /** The checksums of words that were edited out from among them. */
  former?: ReadonlySet<number>;
  /** The entry that shows them. */
  entryId: string;
  /** The names that a quote of them may give as its speaker. */
  names: string[];
  /** Whether all who read the quote may read that entry. */
  isShared: boolean;
  /** True of the quoting writer's own words. */
  isMine: boolean;
  /** True if they may have been written after the quote. */
  isLater: boolean;
}

type Quote = Pick<QuoteSpan, "form" | "speaker" | "ref"> & { words: string[] };

/** Fewer shared words than this are a coincidence, unless something else points to the post. */
const FEWEST_WORDS = 5;
/** A tagged quote that shares this many has a source, however much else it holds. */
const PLENTY_OF_WORDS = 8;
/** A ">" block is often a letter in the story, so more of it must be shared. */
const LEAST_SHARE = { tag: 0.5, lines: 0.6, unclosed: 0.6 };

/** The positions of the quote's words that the original has too, or once had. */
function sharedPositions(words: string[], { words: present, former }: Original): number[] {
  if (former?.has(sumOfWhole(words))) return [...words.keys()];
  if (words.length < RUN) return holdsRun(present, words) ? [...words.keys()] : [];
  const wanted = new Set(runsOf(words));
  const found = new Set(runsOf(present).filter((run) => wanted.has(run)));
  const starts = runsOf(words).flatMap((run, at) =>
    found.has(run) || former?.has(sumOfRun(run)) ? [at] : [],
  );
  return [...new Set(starts.flatMap((at) => Array.from({ length: RUN }, (_, n) => at + n)))];
}

function mayComeFrom({ form, speaker }: Quote, original: Original): boolean {
  if (original.isLater && form !== "tag") return false;
  if (!original.isMine) return true;
  // A writer may tell their own secret. And a letter that they post again is not a quote: it must
  // survive their retracting the first copy.
  return original.isShared && original.names.some((name) => isNamed(speaker, name));
}

/** Whether a match of only a few words is more than chance. */
function isTelling({ form, speaker, words }: Quote, original: Original): boolean {
  if (original.names.some((name) => isNamed(speaker, name))) return true;
  const isWhole =
    original.words.length === words.length || !!original.former?.has(sumOfWhole(words));
  const least = form === "tag" || !original.isShared ? 2 : RUN;
  return weightOf(words) >= least && (isWhole || (form === "tag" && !original.isShared));
}

/**
 * Where a quote's words come from. `referred` is the post that its tag names, which counts whatever
 * the words. They are still looked for elsewhere, so naming the wrong post gains nothing.
 * `originals` are in order of preference.
 */
export function matchQuote(
  quote: Quote,
  originals: Original[],
  referred: Original | undefined,
): { from: Original[]; isVerbatim: boolean } {
  const { words, form, speaker } = quote;
  const rank = (original: Original): number =>
    Number(original.entryId === referred?.entryId) * 4 +
    Number(original.isShared) * 2 +
    Number(original.names.some((name) => isNamed(speaker, name)));
  const overlaps = originals
    .filter((original) => original.entryId === referred?.entryId || mayComeFrom(quote, original))
    .map((original) => ({ original, shared: sharedPositions(words, original) }))
    .filter(({ shared }) => shared.length > 0)
    .toSorted((a, b) => rank(b.original) - rank(a.original));

  const from = referred ? [referred] : [];
  const covered = new Set(overlaps.find(({ original }) => original === referred)?.shared);
  const weigh = (positions: number[]): number => weightOf(positions.map((at) => words[at] ?? ""));
  for (;;) {
    const gains = overlaps.map(({ shared }) => weigh(shared.filter((at) => !covered.has(at))));
    const gain = Math.max(0, ...gains);
    const best = overlaps[gains.indexOf(gain)];
    if (!best || gain === 0) break;
    const isOfReferred = best.original.entryId === referred?.entryId;
    const isFirst = covered.size === 0;
    if (gain < FEWEST_WORDS && !isOfReferred && !(isFirst && isTelling(quote, best.original)))
      break;
    from.push(best.original);
    for (const at of best.shared) covered.add(at);
  }

  const weight = weigh([...covered]);
  const isEnough =
    weight >= LEAST_SHARE[form] * weightOf(words) || (form === "tag" && weight >= PLENTY_OF_WORDS);
  if (!referred && !isEnough) return { from: [], isVerbatim: false };
  return { from, isVerbatim: from.length > 0 && covered.size === words.length };
}
