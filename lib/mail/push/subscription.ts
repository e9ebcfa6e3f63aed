import { ECDH } from "node:crypto";
import { z } from "zod";

/** The browsers' own push services. An endpoint comes from a user, so no other host is called. */
const HOSTS =
  /^(?:(?:fcm|android)\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|(?:[a-z\d-]+\.)+(?:notify\.windows|push\.apple)\.com)$/;

/** An endpoint as a URL, if it is at a known push service; `null` for anything else. */
export function pushEndpoint(text: string): URL | null {
  const url = URL.parse(text);
  const isKnown = url?.protocol === "https:" && HOSTS.test(url.host);
  return isKnown && !url.username && !url.password ? url : null;
}

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, "prime256v1", "base64url", "base64url") === text;
  } catch {
    return false;
  }
}

/** What a browser's `PushSubscription` gives as JSON. */
export const subscription = z.object({
  endpoint: z
    .string()
    .max(4096, "can be at most 4,096 characters long")
    .transform((text) => pushEndpoint(text)?.href)
    .pipe(z.string("is not at the push service of Chrome, Edge, Firefox or Safari")),
  keys: z.object({
    p256dh: z.string().refine((key) => key !== "" && isPublicKey(key), "is not a P-256 public key"),
    auth: z.string().regex(/^[\w-]{22}$/, "should be 16 bytes in base64url"),
  }),
});
