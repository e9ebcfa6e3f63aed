import { createHash } from "node:crypto";
import { encrypt, getVapidHeaders } from "web-push";
import type { PushKeys } from "@/lib/platform/push-keys";
import { DAY } from "@/lib/platform/time";
import { pushEndpoint } from "./subscription";

/** A push's payload. public/sw.js shows it, and an older copy of that may still be running. */
export interface Notice {
  title: string;
  body: string;
  /** The page that a tap opens. */
  path: string;
  /** A notice replaces any earlier one with its tag, on the device and at the push service. */
  tag: string;
  /** The ids of the games that wait for the reader, for the badge. */
  waiting: string[];
}

export interface PushAddress {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export type PushAnswer =
  | { kind: "accepted" }
  /** The subscription has ended. */
  | { kind: "gone" }
  /** The service will never take this push. */
  | { kind: "rejected"; problem: string }
  | { kind: "later"; problem: string; waitMs?: number };

export type PushTransport = (to: PushAddress, notice: Notice) => Promise<PushAnswer>;

const ENCODING = "aes128gcm";
const LONGEST_WAIT_SECONDS = 3600;
const NO_ANSWER: PushAnswer = { kind: "later", problem: "The push service didn't answer." };

/** A transport for one drain. A service that has failed to answer is not waited for again. */
export function pushTransport(
  keys: PushKeys,
  request: typeof fetch = fetch,
  timeoutMs = 5000,
): PushTransport {
  const silent = new Set<string>();
  return async ({ endpoint, p256dh, auth }, notice) => {
    const url = pushEndpoint(endpoint);
    if (!url) return { kind: "gone" };
    if (silent.has(url.host)) return NO_ANSWER;
    const { subject, publicKey, privateKey } = keys;
    const headers = {
      ...getVapidHeaders(url.origin, subject, publicKey, privateKey, ENCODING),
      "Content-Type": "application/octet-stream",
      "Content-Encoding": ENCODING,
      TTL: String(DAY / 1000),
      Topic: topicOf(notice.tag, auth),
    };
    const { cipherText } = encrypt(p256dh, auth, JSON.stringify(notice), ENCODING);
    try {
      const response = await request(url, {
        method: "POST",
        headers,
        body: new Uint8Array(cipherText),
        redirect: "manual",
        signal: AbortSignal.timeout(timeoutMs),
      });
      await response.body?.cancel();
      return answerOf(response);
    } catch {
      // The error may quote the endpoint, so it is neither kept nor logged.
      silent.add(url.host);
      return NO_ANSWER;
    }
  };
}

/** The push service reads the topic. With the device's secret in it, it names no game or whisper. */
function topicOf(tag: string, auth: string): string {
  return createHash("sha256").update(`${auth} ${tag}`).digest("base64url").slice(0, 32);
}

function answerOf({ status, headers }: Response): PushAnswer {
  const problem = `The push service answered ${status}.`;
  if (status < 300) return { kind: "accepted" };
  if (status === 404 || status === 410) return { kind: "gone" };
  if (status !== 429 && status < 500) return { kind: "rejected", problem };
  const seconds = Math.min(Number(headers.get("Retry-After")), LONGEST_WAIT_SECONDS);
  return { kind: "later", problem, waitMs: seconds >= 1 ? seconds * 1000 : undefined };
}
