import { createHash, randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { pipeline as connect } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip, createGzip, gunzipSync } from "node:zlib";
import { CHECKSUM_BYTES, checksumTrailer, FORMAT, header, SIGNATURE, type Header } from "./format";

const NEWLINE = 0x0a;
const DAMAGED = "It is damaged: it was cut short, or changed after it was made. Use another copy.";

/** Writes a gzipped file and its checksum atomically. Only the file's owner can read it. */
export async function writeWithChecksum(
  file: string,
  text: AsyncIterable<string>,
  signal?: AbortSignal,
): Promise<void> {
  const name = `.${path.basename(file)}.${randomBytes(4).toString("hex")}.partial`;
  const temporary = path.join(path.dirname(file), name);
  const output = await open(temporary, "wx", 0o600);
  try {
    const write = (chunks: AsyncIterable<Buffer>) => writeFile(output, chunks);
    await pipeline(text, createGzip(), appendChecksum, write, { signal });
    await output.sync();
    await output.close();
    await rename(temporary, file);
  } catch (error) {
    await output.close();
    await rm(temporary, { force: true });
    throw error;
  }
}

async function* appendChecksum(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  yield checksumTrailer(hash.digest("hex"));
}

/** Checks every byte of a backup and returns its header, or throws a sentence about what is wrong. */
export async function verify(file: string): Promise<Header> {
  const found = await stat(file);
  if (!found.isFile()) throw new Error("It is not a file.");
  if (found.size === 0) throw new Error("It is empty.");
  const start = await buffer(createReadStream(file, { end: 4095 }));
  if (start.toString().startsWith(SIGNATURE)) {
    throw new Error("It has been unpacked. Use the file as `vigil backup` wrote it.");
  }
  const firstText = unpackStart(start);
  const lastBytes = await buffer(
    createReadStream(file, { start: Math.max(0, found.size - CHECKSUM_BYTES) }),
  );
  if (!firstText.startsWith(SIGNATURE)) {
    throw new Error(lastBytes.includes('{"sha256":') ? DAMAGED : "It is not a Vigil backup.");
  }
  const format = Number(/"format":(\d+),/.exec(firstText)?.[1]);
  if (format > FORMAT) {
    throw new Error(`It is in format ${format}, from a newer Vigil. Upgrade this one first.`);
  }
  if (found.size <= CHECKSUM_BYTES) throw new Error(DAMAGED);
  const hash = createHash("sha256");
  await pipeline(createReadStream(file, { end: found.size - CHECKSUM_BYTES - 1 }), hash);
  if (!lastBytes.equals(checksumTrailer(hash.digest("hex")))) throw new Error(DAMAGED);

  for await (const line of linesOf(file)) {
    const parsed = header.safeParse(JSON.parse(line));
    if (parsed.success) return parsed.data;
    break;
  }
  throw new Error(DAMAGED);
}

/** Whether a file starts as a backup does, whatever state the rest is in. */
export async function looksLikeBackup(file: string): Promise<boolean> {
  return unpackStart(await buffer(createReadStream(file, { end: 4095 }))).startsWith(SIGNATURE);
}

/** Unpacks as much as it can, so that a backup with damage further on is still recognised. */
function unpackStart(bytes: Buffer): string {
  for (let length = bytes.length; length > 0; length >>= 1) {
    try {
      const part = bytes.subarray(0, length);
      return gunzipSync(part, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
    } catch {
      continue;
    }
  }
  return "";
}

/** Not `readline`, which also breaks at U+2028 and reads ahead of a slow consumer. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  // A failure of either stream reaches the loop below, so the callback has nothing to do.
  const chunks: AsyncIterable<Buffer> = connect(createReadStream(file), createGunzip(), () => {});
  let pieces: Buffer[] = [];
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
      pieces = [];
      chunk = chunk.subarray(end + 1);
    }
    pieces.push(chunk);
  }
}
