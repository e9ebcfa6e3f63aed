import { createECDH, hkdfSync } from "node:crypto";

/**
 * The key pair for Web Push, unless the settings have one. It is derived from the sign-in secret,
 * so a server with no disk needs none, and instances that share that secret share the pair.
 * @param {string} authSecret
 * @param {import("./project.mjs").Environment} env
 * @returns {Record<string, string>}
 */
export function pushKeys(authSecret, env) {
  if (env.VAPID_PUBLIC_KEY || env.VAPID_PRIVATE_KEY) return {};
  const privateKey = Buffer.from(hkdfSync("sha256", authSecret, "", "Vigil's VAPID key", 32));
  const pair = createECDH("prime256v1");
  pair.setPrivateKey(privateKey);
  return {
    VAPID_PUBLIC_KEY: pair.getPublicKey("base64url"),
    VAPID_PRIVATE_KEY: privateKey.toString("base64url"),
  };
}
