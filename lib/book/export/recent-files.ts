import QuickLRU from "quick-lru";

/** A larger file is mostly pictures, which cost little to copy from the database again. */
const LARGEST = 2_000_000;

/** The cache holds up to twice `maxSize` files, so 32 MB at most. */
const recent = new QuickLRU<string, Blob>({ maxSize: 8 });

export function rememberedFile(version: string): Blob | undefined {
  return recent.get(version);
}

/** Passes a download's chunks on as bytes, and keeps the file if it is small and comes whole. */
export async function* remembering(
  version: string,
  chunks: AsyncGenerator<string | Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    size += bytes.length;
    if (size <= LARGEST) kept.push(bytes);
    yield bytes;
  }
  if (size <= LARGEST) recent.set(version, new Blob([Buffer.concat(kept)]));
}
