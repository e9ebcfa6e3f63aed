import { MAX_PROSE } from "@/lib/engine/limits";
import { renderProse } from "@/lib/prose/render";
import { joined } from "./own-words";
import { uncovers } from "./uncovers";

/** "OOC:", perhaps in bold or italics. */
const LABEL = String.raw`(?<stars>\*{1,2}|_|)OOC(?:[:：]\k<stars>|\k<stars>\s?[:：]|[:：])\s*`;
const OPENING_LABEL = new RegExp(`^${LABEL}`, "i");
const LABELLED_PARAGRAPH = new RegExp(String.raw`(?<=\n)${LABEL}(?<words>.+(?:\n.+)*)`, "gi");

/** Prose that came from HTML has its square brackets escaped. */
const BRACKETS = [
  ["[(（]", "[)）]"],
  [String.raw`\\?[\[［]`, String.raw`\\?[\]］]`],
  [String.raw`\{`, String.raw`\}`],
];
const NAME = String.raw`[*_]{0,2}(?:OOC|out[ -]of[ -]character)\b`;

/**
 * "(OOC: …)", "[OOC - …]" and their kin, single or doubled, which may hold one more level of
 * brackets. Stars round the brackets go with them.
 */
const BRACKETED = [
  /\\?\[OOC\\?\](?<words>[^]{0,5000}?)\\?\[\/OOC\\?\]/gi,
  ...BRACKETS.flatMap(([open, close]) => {
    const other = `(?:(?!${open}|${close})[^])`;
    const words = `(?:${other}|${open}${other}*${close})*?`;
    const inner = String.raw` ?${NAME}[*_]{0,2} ?[:：,–—-]?[*_]{0,2}(?<words>${words})`;
    return [`${open}${open}${inner}${close}${close}`, `${open}${inner}${close}`].map(
      (remark) => new RegExp(String.raw`(?<stars>\*{1,2}|_|)${remark}\k<stars>`, "gi"),
    );
  }),
  // A bracket that is never closed takes the rest of its paragraph.
  /(?<!\S)\\?[([]{1,2}OOC ?[:：](?<words>[^()[\]\n]+(?:\n[^()[\]\n]+)*)(?=\n\n|$)/gi,
];

interface Parts {
  story: string;
  /** For table talk. */
  talk: string;
}

function replaceRemarks(text: string, replacement: (words: string) => string): string {
  return [...BRACKETED, LABELLED_PARAGRAPH].reduce(
    (rest, pattern) =>
      rest.replace(pattern, (typed, ...found: unknown[]) => {
        const words = (found.at(-1) as { words: string }).words.trim();
        return words === "" ? typed : replacement(words);
      }),
    text,
  );
}

/**
 * Parts a reply into story and table talk. A ((plain aside)) in a post stays there, as it does at
 * the table, but a reply that is nothing else must not answer a turn.
 */
export function splitOutOfCharacter(reply: string): Parts {
  // A bare "(OOC)" is a label for all that follows, like "OOC:".
  const text = reply.replace(/^\\?[([]{1,2}OOC\\?[)\]]{1,2}:?(?![^]*\[\/OOC)/i, "OOC:");
  if (OPENING_LABEL.test(text)) return { story: "", talk: text.replace(OPENING_LABEL, "") };

  // It is too long to post, and will be kept whole as a draft.
  if (text.length > MAX_PROSE) return { story: text, talk: "" };

  const remarks: string[] = [];
  const holed = replaceRemarks(text, (words) => (remarks.push(words), "\0"));
  const story = holed
    .replace(/^(?: ?\0)+ ?\n?/gm, "")
    .replace(/ ?\0/g, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  const talk = joined(remarks);
  if (talk !== "" && (uncovers(text, talk) || uncovers(text, story))) {
    return { story: replaceRemarks(text, (words) => `((OOC: ${words}))`), talk: "" };
  }
  const rest = talk === "" ? text : story;
  const isOnlyAsides = /^[(（]{2}/.test(rest) && renderProse(rest, { asides: false }).html === "";
  return isOnlyAsides ? { story: "", talk: joined([talk, rest]) } : { story: rest, talk };
}
