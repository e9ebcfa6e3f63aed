const DOUBLE = '"“”„«»';
const SINGLE = "'‘’‚";
const QUOTE = `[${DOUBLE}${SINGLE}]`;
const FIELD = String.raw`${QUOTE}[\w -]{1,30}${QUOTE}\s*:`;

const JSON_STRING = /"(?:[^"\\\n]|\\.)*"(?=[ \t]*(?:[,:}\]\n]|\/[/*]|$))/y;
const LINE_END = String.raw`[^\S\n]*(?:,[^\S\n]*)?(?:\n|$|\/[/*])`;
const CLOSER = String.raw`\s*(?:,\s*)?[}\]]`;

/** What may follow the closing quote of a field's name, a field's value or a list item. */
const AFTER_STRING = {
  name: /\s*:/y,
  field: new RegExp(String.raw`${LINE_END}|${CLOSER}|\s*(?:,\s*)?${FIELD}|\s*,\s*\w+:`, "y"),
  item: new RegExp(String.raw`${LINE_END}|${CLOSER}|\s*,`, "y"),
};
export type StringPosition = keyof typeof AFTER_STRING;

const CONTAINS_FIELD = new RegExp(String.raw`[,\n][^\S\n]*${FIELD}`);
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

export function isQuote(character: string): boolean {
  return character !== "" && (DOUBLE + SINGLE).includes(character);
}

export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/**
 * The index of the quote that closes the string at `start`, if there is one. A word processor curls
 * the quotes inside a string like those round it, so the closing one is found by what follows it.
 */
export function closingQuote(
  text: string,
  start: number,
  place: StringPosition,
): number | undefined {
  const strict = matchAt(JSON_STRING, text, start);
  if (strict) return start + strict.length - 1;
  const marks = DOUBLE.includes(text.charAt(start)) ? DOUBLE : SINGLE;
  for (let at = start + 1; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === "\\") at++;
    else if (
      marks.includes(character) &&
      matchAt(AFTER_STRING[place], text, at + 1) !== undefined
    ) {
      const inside = text.slice(start + 1, at);
      const isUnclosed = place === "name" ? inside.includes("\n") : CONTAINS_FIELD.test(inside);
      return isUnclosed ? undefined : at;
    }
  }
  return undefined;
}

/** Resolves JSON's escapes. Any other backslash is kept, as part of the prose. */
export function unescaped(inside: string): string {
  return inside.replace(/\\(u[\da-fA-F]{4}|.)/g, (whole, code: string) => {
    if (code.length > 1) return String.fromCharCode(parseInt(code.slice(1), 16));
    return ESCAPES[code] ?? (isQuote(code) || "\\/".includes(code) ? code : whole);
  });
}
