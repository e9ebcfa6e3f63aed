export const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Mentions, addresses and our own bracketed notes, which are often Latin in any language. */
const NOT_PROSE = /[@＠]\S+|https?:\S+|\[(?:Spoiler\]|Folded|Picture)/g;

/**
 * The direction of most of a paragraph's letters. `dir="auto"` goes by the first letter alone, and
 * gets a Hebrew sentence wrong if it begins with a Latin name.
 */
export function directionOf(text: string): "ltr" | "rtl" {
  let lead = 0;
  for (const [letter] of text.replace(NOT_PROSE, "").matchAll(/\p{L}/gu)) {
    lead += RIGHT_TO_LEFT.test(letter) ? 1 : -1;
  }
  return lead > 0 ? "rtl" : "ltr";
}
