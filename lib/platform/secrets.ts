import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 144 random bits, safe in a URL. */
export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

/** Compares in constant time. A secret that is unset matches nothing. */
export function isSecret(given: string | null | undefined, secret: string | null): boolean {
  if (!given || !secret) return false;
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(secret)));
}
