import type { Settings } from "@/lib/settings";
import { isSecret } from "./secrets";

const LOOPBACK = /^(127\.\d+\.\d+\.\d+|::1|::ffff:127\.\d+\.\d+\.\d+)$/;

/**
 * Whether a request may see local mode's inbox, which holds sign-in links. It needs the launcher's
 * key, and must have come straight from this machine: not through a proxy, nor from another site.
 */
export function isLocalRequest(
  settings: Settings,
  headers: Headers,
  key: string | null | undefined,
): boolean {
  const { host } = new URL(settings.origin);
  const clients = headers.get("x-forwarded-for")?.split(",") ?? [];
  return (
    isSecret(key, settings.localKey) &&
    headers.get("host") === host &&
    (headers.get("x-forwarded-host") ?? host) === host &&
    (headers.get("origin") ?? settings.origin) === settings.origin &&
    !headers.has("forwarded") &&
    clients.every((client) => LOOPBACK.test(client.trim()))
  );
}
