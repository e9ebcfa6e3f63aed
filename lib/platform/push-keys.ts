import { createECDH } from "node:crypto";

/** Who Vigil is to a push service (VAPID, RFC 8292). The keys are in base64url. */
export interface PushKeys {
  publicKey: string;
  privateKey: string;
  /** A `mailto:` or https address at which a push service can reach the host. */
  subject: string;
}

interface Variables {
  VAPID_PUBLIC_KEY?: string;
  VAPID_PRIVATE_KEY?: string;
  VAPID_SUBJECT?: string;
}

const HOW = "Make a pair with `npx web-push generate-vapid-keys`.";

/** A sentence if the keys are not a pair. It repeats neither. */
export function pushKeyFaults(env: Variables): string[] {
  const { VAPID_PUBLIC_KEY: publicKey, VAPID_PRIVATE_KEY: privateKey } = env;
  if (!publicKey && !privateKey) return [];
  if (!publicKey) return ["VAPID_PUBLIC_KEY is not set, and VAPID_PRIVATE_KEY is."];
  if (!privateKey) return ["VAPID_PRIVATE_KEY is not set, and VAPID_PUBLIC_KEY is."];
  const derived = publicKeyOf(privateKey);
  if (!derived) return [`VAPID_PRIVATE_KEY is not a P-256 key in base64url. ${HOW}`];
  return derived === publicKey ? [] : [`VAPID_PUBLIC_KEY is not VAPID_PRIVATE_KEY's pair. ${HOW}`];
}

function publicKeyOf(privateKey: string): string | null {
  if (!/^[\w-]{43}$/.test(privateKey)) return null;
  const pair = createECDH("prime256v1");
  try {
    pair.setPrivateKey(privateKey, "base64url");
  } catch {
    return null;
  }
  return pair.getPublicKey("base64url");
}

export function pushKeysFrom(env: Variables, site: URL): PushKeys | null {
  const { VAPID_PUBLIC_KEY: publicKey, VAPID_PRIVATE_KEY: privateKey } = env;
  if (!publicKey || !privateKey) return null;
  const ownAddress = site.protocol === "https:" ? site.origin : `mailto:vigil@${site.hostname}`;
  return { publicKey, privateKey, subject: env.VAPID_SUBJECT ?? ownAddress };
}
