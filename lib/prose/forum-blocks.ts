import { MAX_DEPTH } from "./parse-state";
import { COVER_TAG, QUOTE_TAG } from "./tags";

/**
 * The lines that open and close a fold made from a tag. `cleanText` removes these characters from
 * what was typed, so nothing inside the fold can close it early.
 */
export const FOLD_START = "\u0001";
export const FOLD_END = "\u0002";
/** Starts the line that holds a quote tag's label. */
export const ATTRIBUTION = "\u0003";

export const TAG = new RegExp(String.raw`(?<!\\)(?:${QUOTE_TAG}|${COVER_TAG})`, "gi");

type Kind = "quote" | "Spoiler" | "Content warning";

interface OpenTag {
  kind: Kind;
  label: string;
  typed: string;
  /** The text between the enclosing tag and `lead`. */
  before: Output;
  /** What was typed between the last tag and this one. */
  lead: string;
}

/**
 * Rewritten text. It keeps what the next tag needs to know as it grows, since searching it at each
 * tag would take time that grows with the square of its length.
 */
class Output {
  /** The last few characters. */
  tail = "";
  /** Up to the end of the last fold, and what follows that. */
  private covered = "";
  private exposed = "";
  private exposesWords = false;

  add(piece: string): this {
    const end = piece.lastIndexOf(FOLD_END) + 1;
    if (end > 0) {
      this.covered += this.exposed + piece.slice(0, end);
      [this.exposed, this.exposesWords] = ["", false];
    }
    this.exposed += piece.slice(end);
    this.exposesWords ||= piece.slice(end).trim() !== "";
    this.tail = (this.tail + piece.slice(-4)).slice(-4);
    return this;
  }

  /** Folds whatever follows the last fold. */
  hideExposed(kind: Kind): void {
    if (!this.exposesWords) return;
    const fold = asFold(kind, "", this.exposed);
    this.exposed = "";
    this.add(fold);
  }

  whole(): string {
    return this.covered + this.exposed;
  }
}

function coverKind(name: string): Kind {
  return /^s/i.test(name) ? "Spoiler" : "Content warning";
}

/** An entry's id, or its first eight digits. */
const REF = /(?:^|\s)#([0-9a-f]{8}(?:(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})?)$/i;

/** Splits a quote tag's label, such as "Mara #3f9a1c2e". */
export function attributionOf(label: string): { speaker: string; ref: string } {
  const unquoted = (text: string): string => text.trim().replace(/^"(.*)"$/, "$1");
  const whole = unquoted(label);
  const ref = REF.exec(whole)?.[1]?.toLowerCase() ?? "";
  return { speaker: unquoted(whole.replace(REF, "")), ref };
}

function asQuote(label: string, content: string): string {
  const quoted = (label ? `${ATTRIBUTION}${label}\n` : "") + content.trim();
  return `\n\n> ${quoted.replaceAll("\n", "\n> ")}\n\n`;
}

function asFold(kind: Kind, label: string, content: string): string {
  return `\n${FOLD_START}${label ? `${kind}: ${label}` : kind}\n${content}\n${FOLD_END}\n`;
}

/**
 * An unclosed quote stays as typed. An unclosed cover hides all the rest, since hiding too much is
 * the safer mistake. In "[spoiler: he is her brother]" the label is the secret, so it is hidden too.
 */
function asUnclosed({ kind, label, typed }: OpenTag, content: string): string {
  if (kind === "quote") return typed + content;
  return kind === "Spoiler"
    ? asFold(kind, "", `${label}\n${content}`)
    : asFold(kind, label, content);
}

const EMPHASIS_BEFORE = /(?<=^|\s)(?:\*{1,3}|_{1,3})$/;
const EMPHASIS_TAGS = [
  ["", ""],
  ["[i]", "[/i]"],
  ["[b]", "[/b]"],
  ["[b][i]", "[/i][/b]"],
];

/** Stars can't reach across a block's edge, so those that wrap one are moved inside it. */
function wrappingStars(before: string, after: string): string {
  const stars = EMPHASIS_BEFORE.exec(before.slice(-4))?.[0] ?? "";
  return after.startsWith(stars) ? stars : "";
}

/** Rewrites [quote], [spoiler] and [cw] as the dialect's own blocks. */
export function rewriteForumBlocks(source: string): string {
  const open: OpenTag[] = [];
  let text = new Output();
  let position = 0;

  function close(tag: OpenTag): void {
    const stars = wrappingStars(tag.before.tail + tag.lead, source.slice(position, position + 3));
    const [start, end] = EMPHASIS_TAGS[stars.length] ?? [];
    const content = start + text.whole().trim() + end;
    const block =
      tag.kind === "quote" ? asQuote(tag.label, content) : asFold(tag.kind, tag.label, content);
    text = tag.before.add(tag.lead.slice(0, tag.lead.length - stars.length) + block);
    position += stars.length;
  }

  /** Ends every tag that was opened after the one at `index`. */
  function abandonAfter(index: number): void {
    for (const tag of open.splice(index + 1).reverse()) {
      text = tag.before.add(tag.lead + asUnclosed(tag, text.whole()));
    }
  }

  for (const { 0: typed, groups = {}, index } of source.matchAll(TAG)) {
    const { quote, speaker, cover, label, uncover } = groups;
    const lead = source.slice(position, index);
    position = index + typed.length;

    if (quote || cover) {
      // One level past `MAX_DEPTH` is let through, so that the block rules report the text as too
      // deep.
      if (open.length > MAX_DEPTH) {
        text.add(lead + typed);
        continue;
      }
      const name = (speaker ?? label ?? "").trim().replace(/^"(.*)"$/, "$1");
      open.push({
        kind: cover ? coverKind(cover) : "quote",
        label: name,
        typed,
        before: text,
        lead,
      });
      text = new Output();
      continue;
    }

    text.add(lead);
    // Any cover's closing tag closes any cover.
    const at = open.findLastIndex(({ kind }) => (kind === "quote") === !uncover);
    const tag = open[at];
    if (tag) {
      abandonAfter(at);
      open.pop();
      close(tag);
    } else if (uncover) {
      // Its opening tag was mistyped or left out, so hide back to the end of the last fold.
      text.hideExposed(coverKind(uncover));
    } else {
      text.add(typed);
    }
  }
  text.add(source.slice(position));
  abandonAfter(-1);
  return text.whole();
}
