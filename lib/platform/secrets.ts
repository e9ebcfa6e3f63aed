import { createHash, createHmac, randomBytes, randomUUID, timingSafeEqual } from "node:crypto";

/** 144 random bits, safe in a URL. */
export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

/** A digest that only the holder of `secret` can make. The first part names what it is for. */
export function keyedDigest(secret: string, parts: [purpose: string, ...unknown[]]): string {
  return createHmac("sha256", secret).update(JSON.stringify(parts)).digest("base64url");
}

/**
 * The id for a row that a request makes. A retry has the same key and content, so it gets the same
 * id and finds the row. With no key the id is random.
 */
export function idFor(key: string | undefined, content: unknown): string {
  if (!key) return randomUUID();
  const hex = createHash("sha256")
    .update(JSON.stringify([key, content]))
    .digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/** Compares in constant time. A secret that is unset matches nothing. */
export function isSecret(given: string | null | undefined, secret: string | null): boolean {
  if (!given || !secret) return false;
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(secret)));
}
