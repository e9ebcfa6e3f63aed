import { Readable } from "node:stream";
import { Splitter, type SplitterChunk } from "@zone-eu/mailsplit";
import { refuse, type Refused } from "@/lib/platform/result";

/** Of all a mail's parts together. Parsing a list of addresses is slow. */
export const MAX_HEADER_BYTES = 128_000;
/** Plain and HTML together, as sent: room for the longest post twice over, in any script. */
export const MAX_TEXT_BYTES = 2_000_000;
const MAX_PARTS = 200;
/** Each line costs time, even an attachment's. The largest mail has 650,000 if it is all base64. */
const MAX_LINES = 1_000_000;
const CHUNK_BYTES = 65_536;

export const TOO_MANY_HEADERS = refuse(
  "too-large",
  `A mail's headers can be at most ${MAX_HEADER_BYTES / 1000} kB.`,
);
export const TOO_MUCH_TEXT = refuse(
  "too-large",
  `A mail can hold at most ${MAX_TEXT_BYTES / 1e6} MB of text, with what it quotes.`,
);
const TOO_MANY_PARTS = refuse("invalid", `A mail can have at most ${MAX_PARTS} parts.`);
const TOO_MANY_LINES = refuse(
  "too-large",
  `A mail can have at most ${MAX_LINES.toLocaleString("en")} lines.`,
);

function* chunksOf(raw: Buffer): Generator<Buffer> {
  for (let at = 0; at < raw.length; at += CHUNK_BYTES) yield raw.subarray(at, at + CHUNK_BYTES);
}

function hasTooManyLines(raw: Buffer): boolean {
  let lines = 0;
  for (let at = raw.indexOf(10); at >= 0; at = raw.indexOf(10, at + 1)) {
    if (++lines > MAX_LINES) return true;
  }
  return false;
}

/** Measures a mail without decoding it, and stops at the first limit that it passes. */
export async function sizeProblem(raw: Buffer): Promise<Refused | null> {
  if (hasTooManyLines(raw)) return TOO_MANY_LINES;
  const splitter = new Splitter({ maxHeadSize: MAX_HEADER_BYTES * 2 });
  const chunks: AsyncIterable<SplitterChunk> = Readable.from(chunksOf(raw)).pipe(splitter);
  let [parts, headers, text] = [0, 0, 0];
  try {
    for await (const chunk of chunks) {
      if (chunk.type === "node") {
        if (++parts > MAX_PARTS) return TOO_MANY_PARTS;
        headers += chunk.getHeaders().length;
        if (headers > MAX_HEADER_BYTES) return TOO_MANY_HEADERS;
      } else if (chunk.type === "body" && isText(chunk.node)) {
        text += chunk.value.length;
        if (text > MAX_TEXT_BYTES) return TOO_MUCH_TEXT;
      }
    }
  } catch (error) {
    // The splitter reads a chunk ahead, so it can meet one of its own limits before we meet ours.
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EMAXLEN") throw error;
    return /header/i.test(message) ? TOO_MANY_HEADERS : TOO_MANY_PARTS;
  }
  return null;
}

function isText(part: { contentType: string | false; disposition: string | false }): boolean {
  const type = part.contentType || "text/plain";
  return /^(text\/|message\/delivery-status)/.test(type) && part.disposition !== "attachment";
}
