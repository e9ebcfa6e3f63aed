/** A text, with the stretch of it that is selected. */
export interface Selected {
  text: string;
  start: number;
  end: number;
}

/** Replaces `start` to `end` with the three parts, and leaves the middle one selected. */
export interface Edit {
  start: number;
  end: number;
  parts: [before: string, selected: string, after: string];
}

export type Markup = (selected: Selected) => Edit;

type Pair = [open: string, close: string];

/**
 * Trims the selection. A double click also selects a space, and a mark beside a space has no
 * effect.
 */
function trimmed({ text, start, end }: Selected): Selected & { words: string } {
  const whole = text.slice(start, end);
  const words = whole.trim();
  const from = words ? start + whole.indexOf(words) : end;
  return { text, words, start: from, end: from + words.length };
}

function isInside({ text, start, end }: Selected, [open, close]: Pair): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  // Two stars mean bold, so only an odd number of stars means italics.
  if (open === "*" && (/\*{0,3}$/.exec(before.slice(-3))?.[0].length ?? 0) % 2 === 0) return false;
  return before.endsWith(open) && after.startsWith(close);
}

/** Puts marks round the selection, or takes them off. `tags` serve where the marks wouldn't work. */
function wrap(marks: Pair, tags = marks): Markup {
  return (selected) => {
    const place = trimmed(selected);
    const { text, start, end, words } = place;
    const worn = [marks, tags].find((pair) => isInside(place, pair));
    if (worn) {
      return { start: start - worn[0].length, end: end + worn[1].length, parts: ["", words, ""] };
    }
    const isInWord = /[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end));
    const [open, close] = isInWord || words.includes("\n") ? tags : marks;
    return { start, end, parts: [open, words, close] };
  };
}

/** Sets something apart as a paragraph of its own, adding only the line breaks that are missing. */
export function block(
  { text, start, end }: Selected,
  [before, middle, after]: Edit["parts"],
): Edit {
  const above = /\n{0,2}$/.exec(text.slice(Math.max(0, start - 2), start))?.[0] ?? "";
  const below = /^\n{0,2}/.exec(text.slice(end))?.[0] ?? "";
  const gap = (breaks: string): string => "\n\n".slice(breaks.length);
  const opening = (start === 0 ? "" : gap(above)) + before;
  const closing = after + gap(below);
  // With nothing to select, the caret belongs after the block, where the writing goes on.
  return { start, end, parts: middle ? [opening, middle, closing] : [opening + closing, "", ""] };
}

export const bold = wrap(["**", "**"], ["[b]", "[/b]"]);
export const italic = wrap(["*", "*"], ["[i]", "[/i]"]);
export const aside = wrap(["((", "))"]);

export const spoiler: Markup = (selected) =>
  (trimmed(selected).words.includes("\n") ? wrap(["[spoiler]", "[/spoiler]"]) : wrap(["||", "||"]))(
    selected,
  );

export const sceneBreak: Markup = ({ text, end }) =>
  block({ text, start: end, end }, ["* * *", "", ""]);

/** Quotes every line that the selection touches, or unquotes them if all are quoted. */
export const quote: Markup = (selected) => {
  const { text, ...place } = trimmed(selected);
  const start = text.slice(0, place.start).lastIndexOf("\n") + 1;
  const end = `${text}\n`.indexOf("\n", place.end);
  const lines = text.slice(start, end).split("\n");
  const isQuoted = lines.every((line) => line.startsWith(">"));
  const changed = lines.map((line) => (isQuoted ? line.replace(/^> ?/, "") : `> ${line}`));
  return { start, end, parts: [changed.join("\n"), "", ""] };
};

/** Folds the selection, or else the whole post, and selects the label for its writer to fill in. */
export const contentWarning: Markup = (selected) => {
  const { text, start, end } = selected;
  const place = trimmed(start === end ? { text, start: 0, end: text.length } : selected);
  return block(place, ["[cw=", "what it holds", `]\n${place.words}\n[/cw]`]);
};
