// People type short labels with their own capitals, stops and quotation marks. These functions fit
// a label into one of our sentences. What is stored stays as it was typed.

/** A label for the middle of a sentence, without the punctuation that ended it. */
export function clause(label: string): string {
  // The last stop of "D.C." belongs to the word.
  if (/(?<!\p{L})(\p{L}\.){2,}$/u.test(label)) return label;
  return label.replace(/[\s.,;:!?…。！？]+$/u, "") || label;
}

/** A label that ends a sentence. It gets a full stop unless it has an ending of its own. */
export function sentence(label: string): string {
  return /[.!?…。！？]["'”’»)]*$/u.test(label) ? label : `${clause(label)}.`;
}

/** A label that follows "to", as in "tries to listen at the door". */
export function infinitive(label: string): string {
  const verb = clause(label).replace(/^((try|tries|trying) )?to (?=\S)/i, "");
  return verb.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
}

/** Someone's words in one pair of quotation marks. Any marks inside become single ones. */
export function quotedSpeech(words: string): string {
  const marks = words.match(/["“”„«»]/g)?.length ?? 0;
  // One mark alone is what is left of a longer speech.
  const isEnclosed = marks === 1 || (marks === 2 && /^["“„«].*["”“»]\.?$/s.test(words));
  const bare = isEnclosed ? words.replace(/^["“„«]\s*|\s*["”“»](?=\.?$)/g, "") : words;
  const inner = bare.replace(/(?<=^|[\s(])["“]/g, "‘").replace(/["“”]/g, "’");
  return `“${inner}”`;
}

/** A name or a title in quotation marks. Its full stop goes, since our sentence has its own. */
export function quoted(label: string): string {
  const speech = quotedSpeech(label).slice(1, -1);
  return `“${/[^.]\.$/.test(speech) ? clause(speech) : speech}”`;
}
