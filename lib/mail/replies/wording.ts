import { Parser } from "htmlparser2";
import { digest } from "@/lib/platform/secrets";
import { letterHtml } from "../letters/html";
import type { Letter } from "../letters/letter";
import { letterText } from "../letters/text";
import { runsOf, wordsOf } from "./fingerprints";

/*
 * Outlook quotes a mail without marking its lines, so only knowing what we sent can tell them from
 * lines typed in among them. A mail's wording is a short mark for each run of its words, in a row.
 */

const RUN = 3;
const MARK_LENGTH = 4;
/** What a mail program adds when it turns HTML into text: links' targets, and lists' numbers. */
const ADDED = /[<[(](?:https?|mailto|tel):[^\s>\])]*[>\])]?|^\s*\d+\\?\.(?=\s)/g;

function wordsByLine(lines: string[]): string[][] {
  return lines.map((line) => wordsOf(line.replace(ADDED, " ")));
}

function marksOf(words: string[]): string[] {
  return runsOf(words, RUN).map((run) => digest(run).slice(0, MARK_LENGTH));
}

/** With the hidden preview, which some programs quote too. */
function allTextOf(html: string): string {
  let text = "";
  new Parser({ onopentag: () => (text += "\n"), ontext: (piece) => (text += piece) }).end(html);
  return text;
}

/** Of both parts, since a reply may quote either. */
export function wordingOf(letter: Letter): string {
  const parts = [letterText(letter), allTextOf(letterHtml(letter))];
  const marks = parts.flatMap((part) => marksOf(wordsByLine(part.split("\n")).flat()));
  return [...new Set(marks)].join("");
}

export function hasWords(text: string): boolean {
  return wordsByLine(text.split("\n")).flat().length > 0;
}

/** For each line of a quote, however it was wrapped: whether it has words, and all are the mail's. */
export function whichAreOurs(lines: string[], wording: string): boolean[] {
  const known = new Set(wording.match(new RegExp(`.{${MARK_LENGTH}}`, "g")));
  const words = wordsByLine(lines);
  const isOurs = words.flat().map(() => false);
  for (const [at, mark] of marksOf(words.flat()).entries()) {
    if (known.has(mark)) isOurs.fill(true, at, at + RUN);
  }
  let end = 0;
  return words.map(({ length }) => {
    end += length;
    return length > 0 && isOurs.slice(end - length, end).every(Boolean);
  });
}
