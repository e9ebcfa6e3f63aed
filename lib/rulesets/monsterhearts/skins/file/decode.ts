/*
 * Charset detectors guess. chardet can read English UTF-8 with a few accents as Windows-1252, and
 * doesn't know unmarked UTF-16. jschardet misses some unmarked UTF-16 too.
 * A Skin file starts with an ASCII character or a byte-order mark, so exact rules are enough.
 */
import { UnreadableFileError } from "./format";

/** The start of an RTF, PDF or zip file (such as .docx), or a NUL, which only binary files have. */
const NOT_TEXT = /^(\{\\rtf|%PDF|PK\x03)|\0/;
/** What UTF-8's accents and punctuation look like when they are read as Windows-1252. */
const MISREAD_UTF8 = /â€|Ã[\u00a0-\u00bf]/;

/** The byte order that a UTF-16 file's first character shows. Undefined for any other file. */
function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 reads this as Latin-1, which has no curly quotes or dashes.
    const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
    if (NOT_TEXT.test(text) || !MISREAD_UTF8.test(text)) return text;
    throw new UnreadableFileError("This file mixes two text encodings. Save it again as UTF-8.");
  }
}

/** A file's text, from UTF-8, UTF-16 or Windows-1252, with every line end as LF. */
export function decode(bytes: Uint8Array): string {
  const text = decodeBytes(bytes);
  if (NOT_TEXT.test(text)) {
    throw new UnreadableFileError(
      "This file isn't plain text. Save it as plain text (.txt or .json).",
    );
  }
  return text.replace(/\r+\n?/g, "\n");
}
