import { isSceneBreak } from "./blocks";
import { COVER_NAME } from "./tags";

/**
 * A backslash escapes only a character that could be markup in its position, so that file paths and
 * emoticons keep their backslashes. Before such a character backslashes count in pairs. Anywhere
 * else they are plain text.
 */
const ANYWHERE = /[*_~|[\]()@｜［］（）＠]/;
const OPENING_A_LINE = /[#>:：=•⁂—-]/;
const ITEM_NUMBER = /(?:^|\n)\d{1,3}$/;

/** The "!" of ">!" or "!<", or the "<" of a cover's tag, with any backslashes before it. */
const IN_ANGLES = new RegExp(
  String.raw`(?<=>)\\*!|\\*(?:!(?=\\*<)|<(?= ?[/\\]* ?(?:${COVER_NAME})\b))`,
  "iy",
);

function isInAngles(text: string, index: number): boolean {
  IN_ANGLES.lastIndex = index;
  return IN_ANGLES.test(text);
}

/** Whether `next` needs escaping, if it (or the backslashes before it) stands at `index`. */
export function isEscapable(text: string, index: number, next: string): boolean {
  if (ANYWHERE.test(next)) return true;
  if (next === "!" || next === "<") return isInAngles(text, index);
  if (next === ".") return ITEM_NUMBER.test(text.slice(Math.max(0, index - 4), index));
  return OPENING_A_LINE.test(next) && (index === 0 || text[index - 1] === "\n");
}

/**
 * Writers see the escapes in their text, so a lone bracket or a dialogue dash is left unescaped.
 */
function couldBeMarkup(line: string, index: number): boolean {
  const character = line.charAt(index);
  if (index === 0 && (/^(?:[#>•]|[:：]{2})/.test(line) || isSceneBreak(line))) return true;
  if (character === ".") return /^1\.\s/.test(line);
  if (/[@＠]/.test(character)) return !/[a-z0-9]/i.test(line.charAt(index - 1));
  if (/[~|()｜（）]/.test(character)) return [line[index - 1], line[index + 1]].includes(character);
  return /[*_[\]［］!<]/.test(character);
}

/** Makes one trimmed line literal, except for the markup characters that are `spared`. */
export function escapeMarkup(line: string, spared = ""): string {
  return line.replace(/(\\*)([^\\]|$)/g, (whole, run: string, next: string, index: number) => {
    if (!isEscapable(line, index, next)) return whole;
    const isNeeded = run !== "" || (!spared.includes(next) && couldBeMarkup(line, index));
    return isNeeded ? `${run}${run}\\${next}` : whole;
  });
}

/** Undoes the escapes in text that holds no markup: an address, a picture's description. */
export function unescapeMarkup(text: string): string {
  return text.replace(/(\\+)([^\\]|$)/g, (whole, backslashes: string, next: string) =>
    ANYWHERE.test(next) ? backslashes.slice(0, backslashes.length >> 1) + next : whole,
  );
}
