import { isAdvert } from "./advert";
import { stripMarks } from "./quote-header";
import { uncovers } from "./uncovers";

/** Anything longer under a "-- " is more likely the story's next scene. */
export const LONGEST_SIGNATURE = { lines: 10, characters: 500 };

/** What else is known of a mail's signature. */
export interface Signer {
  /** The name in the From header. */
  name: string;
  /** What the mail's HTML part marks as the signature. */
  marked: string;
}

/** The standard delimiter ends in a space, which many programs trim. */
const DELIMITER = /^--[ \u00A0]$/;
/** An iPhone makes one long dash of two hyphens. Three hyphens are a scene break. */
const BARE_DASHES = /^\s*(--|—)\s*$/;

const CONTACT = /[\w.+-]@[\w-]+\.\w|https?:\/\/|\bwww\.|\d(?:[ ().-]{0,2}\d){6}/;
const DATE = /\b\d{4}-\d\d-\d\d\b|\b\d\d?[.-]\d\d?[.-]\d{4}\b|\b\d{4}-\d{4}\b/g;
const SPEECH = /^["“„«»‘'「『—–-]/;
const SENTENCE_END = /(?<!\b(?:ltd|inc|co|jr|sr|ph\.d|\p{L}))[.!?…。！？]["”»’」]?$/iu;
const SIGN_OFF =
  /^((best|kind|warm|many|with|yours) )*(regards|wishes|thanks|best|cheers|sincerely|cordialement|saludos|(mit freundlichen|viele|beste|liebe) grü(ß|ss)en?|met vriendelijke groet(en)?),?$/i;
const NAME_PART = /^(?:[\p{Lu}\p{Lo}]|(?:de|da|di|du|del|der|den|la|van|von|bin|al)$)/u;
const TITLE = /^(the|chapter|part|act|scene|day|night|meanwhile|later|end)\b/i;

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

function isStory(line: string): boolean {
  return SPEECH.test(line) || SENTENCE_END.test(line);
}

function hasContact(line: string): boolean {
  return !isStory(line) && CONTACT.test(line.replace(DATE, ""));
}

/** How many words a line's leading name has, as in "Ana van Dam, Accounts"; 0 if it has none. */
function nameLength(line: string): number {
  const words = (line.split(/ ?[,|(·•]| [-–] /)[0] ?? "").split(" ");
  const isName = !isStory(line) && !TITLE.test(line) && words.every((it) => NAME_PART.test(it));
  return isName && words.length <= 5 ? words.length : 0;
}

function isWritersName(line: string, { name }: Signer): boolean {
  const known = name.split(/[\s,]+/).map(lettersOf);
  const words = line.split(" ").map(lettersOf).filter(Boolean);
  return !isStory(line) && words.length > 0 && words.every((word) => known.includes(word));
}

/**
 * Whether the lines under two dashes are a signature. Writers use the same dashes as a scene break,
 * so it takes a name or a way to reach someone. The standard delimiter needs less.
 */
function isSignature(dashes: string, under: string[], signer: Signer): boolean {
  const all = under.map(stripMarks).filter(Boolean);
  const { lines: most, characters } = LONGEST_SIGNATURE;
  if (all.length > most || under.join("").length > characters) return false;
  const lines = all.filter((line, at) => at > 0 || !SIGN_OFF.test(line));
  const [first = ""] = lines;
  if (isWritersName(first, signer)) return true;
  if (DELIMITER.test(dashes)) return !isStory(first) || lines.some(hasContact);
  if (lines.some(hasContact)) return !isStory(first);
  return nameLength(first) >= 2 && !lines.some(isStory);
}

/** The line at which the closing lines are, letter for letter, the HTML part's signature. */
function startOfMarked(lines: string[], { marked }: Signer): number {
  const withoutLinks = (text: string): string =>
    lettersOf(
      text
        .split("\n")
        .map(stripMarks)
        .join("")
        .replace(/<\w+:[^>]*>/g, ""),
    );
  // People often go on typing inside their signature.
  if (isStory(marked.split("\n")[0] ?? "")) return -1;
  const wanted = withoutLinks(marked);
  let found = "";
  for (let at = lines.length - 1; at > 0 && found.length < wanted.length; at--) {
    found = withoutLinks(lines[at] ?? "") + found;
    if (found === wanted) return BARE_DASHES.test(lines[at - 1] ?? "") ? at - 1 : at;
  }
  return -1;
}

/** Where the last signature or advert starts, or -1. */
function startOfLast(lines: string[], signer: Signer): number {
  const dashes = lines.findLastIndex((line) => BARE_DASHES.test(line));
  if (dashes >= 0 && isSignature(lines[dashes] ?? "", lines.slice(dashes + 1), signer)) {
    return dashes;
  }
  const last = lines.findLastIndex((line) => line.trim() !== "");
  if (!isAdvert(lines[last] ?? "")) return startOfMarked(lines, signer);
  return dashes >= 0 && dashes === last - 1 ? dashes : last;
}

/** Parts a text from what closes it. "Best wishes," stays: a character may have written it. */
export function splitSignature(lines: string[], signer: Signer): { text: string; cut: string } {
  const upTo = (end: number): string => lines.slice(0, end).join("\n").trim();
  let end = lines.length;
  // A phone's advert may stand above a signature, or below it.
  for (let round = 0; round < 2; round++) {
    const start = startOfLast(lines.slice(0, end), signer);
    if (start < 0 || uncovers(upTo(end), upTo(start))) break;
    end = start;
  }
  return { text: upTo(end), cut: lines.slice(end).join("\n").trim() };
}
