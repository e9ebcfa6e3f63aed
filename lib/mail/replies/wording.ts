import { Parser } from "htmlparser2";
import { digest } from "@/lib/platform/secrets";
import { letterHtml } from "../letters/html";
import type { Letter } from "../letters/letter";
import { letterText } from "../letters/text";
import { runsOf, wordsOf } from "./fingerprints";

/*
 * Outlook quotes a mail without marking its lines. To tell them from lines typed in among them, we
 * keep each mail's "wording": a short hash of every run of its words, joined into one string.
 */

const WORDS_PER_RUN = 3;
const HASH_LENGTH = 4;
/** What a mail program adds when it turns HTML into text: links' targets, lists' numbers and emphasis. */
const ADDED_BY_MAIL_PROGRAMS =
  /[<[(](?:https?|mailto|tel):[^\s>\])]*[>\])]?|^\s*\d+\\?\.(?=\s)|\[\/?[bisu]\]/g;

function wordsByLine(lines: string[]): string[][] {
  return lines.map((line) => wordsOf(line.replace(ADDED_BY_MAIL_PROGRAMS, " ")));
}

function hashesOf(words: string[]): string[] {
  return runsOf(words, WORDS_PER_RUN).map((run) => digest(run).slice(0, HASH_LENGTH));
}

/** Includes the hidden preview, which some mail programs quote too. */
function allTextOf(html: string): string {
  let text = "";
  new Parser({ onopentag: () => (text += "\n"), ontext: (piece) => (text += piece) }).end(html);
  return text;
}

/** Covers both the plain and the HTML part, since a reply may quote either. */
export function wordingOf(letter: Letter): string {
  const parts = [letterText(letter), allTextOf(letterHtml(letter))];
  const hashes = parts.flatMap((part) => hashesOf(wordsByLine(part.split("\n")).flat()));
  return [...new Set(hashes)].join("");
}

export function hasWords(text: string): boolean {
  return wordsByLine(text.split("\n")).flat().length > 0;
}

/**
 * For each line of a quote, however it was wrapped: true if it has words and all of them come from
 * our mail.
 */
export function whichAreOurs(lines: string[], wording: string): boolean[] {
  const known = new Set(wording.match(new RegExp(`.{${HASH_LENGTH}}`, "g")));
  const words = wordsByLine(lines);
  const isOurs = words.flat().map(() => false);
  for (const [at, hash] of hashesOf(words.flat()).entries()) {
    if (known.has(hash)) isOurs.fill(true, at, at + WORDS_PER_RUN);
  }
  let end = 0;
  return words.map(({ length }) => {
    end += length;
    return length > 0 && isOurs.slice(end - length, end).every(Boolean);
  });
}
