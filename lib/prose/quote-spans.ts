import { attributionOf, TAG } from "./forum-blocks";
import { MAX_DEPTH } from "./parse-state";

/** Where a quote stands in a text as it was typed. */
export interface QuoteSpan {
  start: number;
  end: number;
  /** The bounds of its words, inside any tags. */
  inner: [start: number, end: number];
  /** `lines` start with ">". An `unclosed` tag quotes the rest of its paragraph. */
  form: "tag" | "lines" | "unclosed";
  speaker: string;
  /** The id after "#" in its tag, or "". Anyone can type one. */
  ref: string;
  children: QuoteSpan[];
}

interface Tag {
  start: number;
  end: number;
  isQuote: boolean;
  opens: boolean;
  label: string;
  closer?: Tag;
}

/** A text's quote and cover tags, paired as `rewriteForumBlocks` pairs them. */
function pairedTags(body: string): Tag[] {
  const open: Tag[] = [];
  return Array.from(body.matchAll(TAG), ({ 0: typed, groups = {}, index }) => {
    const { quote, unquote, cover, speaker = "" } = groups;
    const [isQuote, opens] = [Boolean(quote ?? unquote), Boolean(quote ?? cover)];
    const tag: Tag = { start: index, end: index + typed.length, isQuote, opens, label: speaker };
    if (opens) {
      if (open.length <= MAX_DEPTH) open.push(tag);
    } else {
      const at = open.findLastIndex((each) => each.isQuote === isQuote);
      const [opener] = at < 0 ? [] : open.splice(at);
      if (opener) opener.closer = tag;
    }
    return tag;
  });
}

const LINE = /[^\n\r\v\f\u0085\u2028\u2029]+/g;
const QUOTE_MARKS = /^(\s*)((?:>+(?:\s+|$))+)/;
/** A first line such as "Mara:" or "Mara wrote:". */
const SPEAKER_LINE = /^[*_]*([^:：]{1,60}?)(?: (?:wrote|said))?[*_]*[:：][*_]*\s*$/;

/** Each run of ">" lines at one depth, between two offsets. */
function linesIn(body: string, from: number, to: number): QuoteSpan[] {
  const spans: QuoteSpan[] = [];
  let depth = 0;
  for (const { 0: line, index } of body.slice(from, to).matchAll(LINE)) {
    const [prefix = "", indent = "", marks = ""] = QUOTE_MARKS.exec(line) ?? [];
    const [start, end] = [from + index + indent.length, from + index + line.length];
    const before = depth;
    depth = marks.split(">").length - 1;
    if (depth === 0) continue;
    const last = spans.at(-1);
    if (last && depth === before && /^(?:\r\n|.)$/s.test(body.slice(last.end, from + index))) {
      last.end = last.inner[1] = end;
    } else {
      const speaker = SPEAKER_LINE.exec(line.slice(prefix.length))?.[1] ?? "";
      const inner: QuoteSpan["inner"] = [speaker ? end : start, end];
      spans.push({ start, end, inner, form: "lines", speaker, ref: "", children: [] });
    }
  }
  return spans;
}

/** The outermost quotes of a text, in order. */
export function findQuotes(body: string): QuoteSpan[] {
  const tags = pairedTags(body);
  const outermost: QuoteSpan[] = [];
  const enclosing: QuoteSpan[] = [];
  function add(span: QuoteSpan): void {
    while ((enclosing.at(-1)?.end ?? Infinity) <= span.start) enclosing.pop();
    (enclosing.at(-1)?.children ?? outermost).push(span);
    enclosing.push(span);
  }

  linesIn(body, 0, tags[0]?.start ?? body.length).forEach(add);
  for (const [at, { start, end, isQuote, opens, label, closer }] of tags.entries()) {
    const next = tags[at + 1]?.start ?? body.length;
    const named = { start, ...attributionOf(label), children: [] };
    let rest = end;
    if (isQuote && closer) {
      add({ ...named, end: closer.end, inner: [end, closer.start], form: "tag" });
    } else if (isQuote && opens && label) {
      const gap = /\S(?=[^\S\n]*\n\s*\n)/.exec(body.slice(end, next));
      rest = gap ? end + gap.index + 1 : next;
      add({ ...named, end: rest, inner: [end, rest], form: "unclosed" });
    }
    linesIn(body, rest, next).forEach(add);
  }
  return outermost;
}

/** Every quote, each before those that it holds. */
export function everyQuote(spans: QuoteSpan[]): QuoteSpan[] {
  return spans.flatMap((span) => [span, ...everyQuote(span.children)]);
}

/** Returns a quote's new text, tags and all, or `null` to keep it. `words` is already rewritten. */
type Rewrite = (span: QuoteSpan, words: string) => string | null;

function rewriteWithin(
  body: string,
  [from, to]: QuoteSpan["inner"],
  spans: QuoteSpan[],
  rewrite: Rewrite,
): string {
  let text = "";
  for (const span of spans) {
    const { start, end, inner, children } = span;
    const words = rewriteWithin(body, inner, children, rewrite);
    const kept = body.slice(start, inner[0]) + words + body.slice(inner[1], end);
    text += body.slice(from, start) + (rewrite(span, words) ?? kept);
    from = end;
  }
  return text + body.slice(from, to);
}

/** Replaces quotes, and leaves every other character as it was typed. */
export function rewriteQuotes(body: string, rewrite: Rewrite): string {
  return rewriteWithin(body, [0, body.length], findQuotes(body), rewrite);
}

/** A quote's words, without those of the quotes inside it. */
export function ownWords(body: string, { inner, children }: QuoteSpan): string {
  return rewriteWithin(body, inner, children, () => "\n");
}
