import { ok, refuse, type Result } from "./result";

/**
 * The same limit as a server action's. The longest post fits three times over, with every character
 * escaped.
 */
const MAX_JSON_BYTES = 1_000_000;

/** Far beyond any move, and far short of what would overflow the stack of code that walks it. */
const MAX_JSON_DEPTH = 32;

/** A request's body, or `null` as soon as it is known to be longer than `most` bytes. */
export async function readBytes(
  { headers, body }: { headers?: Headers; body: ReadableStream<Uint8Array> | null },
  most: number,
): Promise<Buffer | null> {
  if (!body) return Buffer.alloc(0);
  if (Number(headers?.get("content-length")) > most) return discard(body);
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > most) {
      reader.releaseLock();
      return discard(body);
    }
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}

/** Drains the body. Many clients don't read the response until they have sent the whole request. */
function discard(body: ReadableStream<Uint8Array>): null {
  body.pipeTo(new WritableStream()).catch(() => undefined);
  return null;
}

/** Parses the body as JSON whatever its Content-Type, since `curl -d` declares a form. */
export async function readJson(request: Request): Promise<Result<unknown>> {
  const bytes = await readBytes(request, MAX_JSON_BYTES);
  if (!bytes) return refuse("too-large", `A request can be at most ${MAX_JSON_BYTES / 1e6} MB.`);
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return refuse("invalid", "The request's body is not JSON in UTF-8.");
  }
  return isDeeperThan(MAX_JSON_DEPTH, value)
    ? refuse("invalid", `A request's JSON can be nested at most ${MAX_JSON_DEPTH} deep.`)
    : ok(value);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
