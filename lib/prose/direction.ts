export const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Mentions, addresses and our own bracketed notes, which are often Latin in any language. */
const NOT_PROSE = /[@＠]\S+|https?:\S+|\[(?:Spoiler\]|Folded|Picture)/g;

/**
 * The direction of most of a paragraph's letters. `dir="auto"` goes by the first letter alone, and
 * gets a Hebrew sentence wrong if it begins with a Latin name.
 */
export function directionOf(text: string): "ltr" | "rtl" {
  return leadOf(text) > 0 ? "rtl" : "ltr";
}

/** For each of a paragraph's lines, its direction if it runs against the paragraph's. */
export function contraryLines(lines: string[]): ("ltr" | "rtl" | null)[] {
  const whole = directionOf(lines.join("\n"));
  return lines.map((line) =>
    leadOf(line) !== 0 && directionOf(line) !== whole ? directionOf(line) : null,
  );
}

/** How many more of a text's letters run from the right than from the left. */
function leadOf(text: string): number {
  let lead = 0;
  for (const [letter] of text.replace(NOT_PROSE, "").matchAll(/\p{L}/gu)) {
    lead += RIGHT_TO_LEFT.test(letter) ? 1 : -1;
  }
  return lead;
}
