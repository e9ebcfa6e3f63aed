/*
 * Format 1, which every later release must read. It is gzipped JSON, one value to a line:
 *
 *   {"vigil":"backup","format":1,…}        the header
 *   {"table":"seats","columns":["id",…]}   a table, and after it
 *   ["7c0e…",null,…]                       its rows, each value in Postgres's own text form
 *   {"sequence":"…","value":"4",…}         a sequence's value
 *   {"sha256":"…"}                         the checksum
 *
 * The checksum is a separate gzip member, with the digest of every byte before it. Gzip's own CRC
 * would miss a change to the gzip header, and would pass a file with something appended.
 */
import { crc32 } from "node:zlib";
import { z } from "zod";

export const FORMAT = 1;
export const EXTENSION = ".vigil-backup";

/** How every format's first line starts. */
export const SIGNATURE = '{"vigil":"backup",';

export const header = z.object({
  vigil: z.literal("backup"),
  format: z.literal(FORMAT),
  release: z.string(),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
});

export type Header = z.infer<typeof header>;

export const section = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string().regex(/^-?\d+$/), isCalled: z.boolean() }),
  z.object({ sha256: z.string() }),
]);

export type Section = z.infer<typeof section>;

/** About how much of a table is held in memory at once. */
export const BATCH_BYTES = 2_000_000;

/** The last gzip member. It is stored uncompressed, so its bytes don't depend on zlib's version. */
export function checksumTrailer(sha256: string): Buffer {
  const line = Buffer.from(`${JSON.stringify({ sha256 })}\n`);
  const start = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff, 1, 0, 0, 0, 0]);
  start.writeUInt16LE(line.length, 11);
  start.writeUInt16LE(line.length ^ 0xffff, 13);
  const end = Buffer.alloc(8);
  end.writeUInt32LE(crc32(line), 0);
  end.writeUInt32LE(line.length, 4);
  return Buffer.concat([start, line, end]);
}

export const CHECKSUM_BYTES = checksumTrailer("0".repeat(64)).length;
