import { isSecret } from "@/lib/platform/secrets";
import type { Settings } from "@/lib/platform/settings";
import { LOOPBACK_NAMES } from "@/lib/platform/url-settings.mjs";

const LOOPBACK = /^(127\.\d+\.\d+\.\d+|::1|::ffff:127\.\d+\.\d+\.\d+)$/;

/** Only a proxy or a tunnel sends these. Next adds the `x-forwarded-` ones to every request. */
const PROXY_HEADERS = [
  "forwarded",
  "via",
  "x-real-ip",
  "x-forwarded-server",
  "cf-connecting-ip",
  "true-client-ip",
];

/**
 * Whether Vigil is in local mode and a request came straight from this machine: not through a
 * proxy, nor from another site's page.
 */
export function isFromThisComputer(settings: Settings, headers: Headers): boolean {
  const { port } = new URL(settings.origin);
  // Accept every loopback name: after an action redirects, Next asks itself for the page at
  // 127.0.0.1.
  const hosts = LOOPBACK_NAMES.map((name) => (port ? `${name}:${port}` : name));
  const origins = hosts.map((host) => `http://${host}`);
  const clients = headers.get("x-forwarded-for")?.split(",") ?? [];
  const isAbsentOrIn = (name: string, values: string[]): boolean =>
    !headers.has(name) || values.includes(headers.get(name) ?? "");
  return (
    settings.localKey !== null &&
    hosts.includes(headers.get("host") ?? "") &&
    isAbsentOrIn("origin", origins) &&
    isAbsentOrIn("x-forwarded-host", hosts) &&
    isAbsentOrIn("x-forwarded-proto", ["http"]) &&
    !PROXY_HEADERS.some((name) => headers.has(name)) &&
    clients.every((client) => LOOPBACK.test(client.trim()))
  );
}

/** Whether a request may see the inbox, which holds sign-in links and so needs the launcher's key. */
export function isLocalRequest(
  settings: Settings,
  headers: Headers,
  key: string | null | undefined,
): boolean {
  return isSecret(key, settings.localKey) && isFromThisComputer(settings, headers);
}
