import type { Path } from "../check";
import { canonicalName, UnreadableFileError } from "./format";
import { closingQuote, isQuote, matchAt, unescaped, type StringPosition } from "./quotes";

const MAX_DEPTH = 16;
/** Spaces, comments, and the fence that comes along when a Skin is copied out of a chat. */
const IGNORED = /(?:[\s\u200b]+|\/\/.*|\/\*[^]*?\*\/|```\w*)*/y;
const BARE_WORD = /[\p{L}\d_+.\p{Dash}]+/uy;
const LITERALS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

export interface Parsed {
  value: unknown;
  /** The line of a field or, if the field is missing, of its nearest parent. */
  lineOf(path: Path): number;
}

/** "2", "+1", "−1" and "– 1" are numbers, in quotation marks or out of them. */
export function parseNumber(text: string): number | undefined {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^\p{Dash}\s*/u, "-");
  return /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) + 0 : undefined;
}

/**
 * Parses JSON that was edited by hand: with comments, trailing commas, signed numbers and any
 * quotation marks. jsonc-parser and JSON5 refuse curly quotes. jsonrepair changes the quotation
 * marks inside prose, and silently completes a file that was cut short.
 */
export function parseLoosely(text: string): Parsed {
  const starts = new Map<string, number>();
  const keyOf = (path: Path): string => path.map(canonicalName).join("\n");
  const lineAt = (place: number): number => text.slice(0, place).split("\n").length;
  let at = 0;

  function fail(why: string, place = at): never {
    throw new UnreadableFileError(`Line ${lineAt(place)}: ${why}.`);
  }

  function next(): string {
    at += matchAt(IGNORED, text, at)?.length ?? 0;
    return text.charAt(at);
  }

  function take(mark: string): boolean {
    const isThere = next() === mark;
    if (isThere) at++;
    return isThere;
  }

  function expected(what: string): never {
    const found = next() && (matchAt(BARE_WORD, text, at)?.slice(0, 30) ?? next());
    return fail(`${what} should come here, but ${found ? `there is “${found}”` : "the file ends"}`);
  }

  function quotedText(place: StringPosition): string {
    const start = at;
    const end = closingQuote(text, start, place);
    if (end === undefined) {
      fail(
        place === "name"
          ? "a field's name needs both its quotation marks and a colon"
          : "a closing quotation mark is missing",
      );
    }
    at = end + 1;
    return unescaped(text.slice(start + 1, end));
  }

  function bareWord(what: string): string {
    const word = matchAt(BARE_WORD, text, at) ?? expected(what);
    at += word.length;
    return word;
  }

  function each(closer: string, readOne: () => void): void {
    const opened = at - 1;
    while (!take(closer)) {
      if (!next()) fail(`the file ends before this “${text.charAt(opened)}” is closed`, opened);
      readOne();
      const end = at;
      if (take(",") || next() === closer || !next()) continue;
      if ("}]".includes(next())) expected(`“${closer}”`);
      fail(`a comma or “${closer}” is missing`, end);
    }
  }

  function fields(path: Path): unknown {
    const found = new Map<string, [string, unknown]>();
    each("}", () => {
      const name = isQuote(next()) ? quotedText("name") : bareWord("a field's name");
      if (found.has(canonicalName(name))) fail(`“${name}” is given twice`);
      if (!take(":")) expected("a colon");
      found.set(canonicalName(name), [name, value([...path, name], "field")]);
    });
    return Object.fromEntries(found.values());
  }

  function list(path: Path): unknown {
    const items: unknown[] = [];
    each("]", () => items.push(value([...path, items.length], "item")));
    return items;
  }

  function value(path: Path, place: StringPosition): unknown {
    if (path.length > MAX_DEPTH) fail("this is nested deeper than any Skin");
    const first = next();
    starts.set(keyOf(path), at);
    if (take("{")) return fields(path);
    if (take("[")) return list(path);
    if (isQuote(first)) return quotedText(place);
    const word = bareWord("a value");
    if (LITERALS.has(word.toLowerCase())) return LITERALS.get(word.toLowerCase());
    return parseNumber(word) ?? fail(`“${word.slice(0, 30)}” needs quotation marks round it`);
  }

  function lineOf(path: Path): number {
    const start = starts.get(keyOf(path));
    return start === undefined ? lineOf(path.slice(0, -1)) : lineAt(start);
  }

  if (!next()) throw new UnreadableFileError("This file is empty.");
  if (next() !== "{") fail("a Skin file holds one Skin, and begins with “{”");
  const whole = value([], "item");
  if (next()) fail("there is more after the Skin's last “}”");
  return { value: whole, lineOf };
}
