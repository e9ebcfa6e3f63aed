import { z } from "zod";
import type { Settings } from "@/lib/platform/settings";
import { LOOPBACK_NAMES } from "@/lib/platform/url-settings.mjs";
import { codeOf, isBadCertificate, isUnknownHost } from "./causes";
import { failed, passed, warning, type Finding } from "./finding";

const TIMEOUT_MS = 10_000;

/** The answer of /api/alive: the server's `AUTH_URL`, and the host that the request named. */
const alive = z.object({ origin: z.string(), host: z.string().nullable() });

/** Asks for the site as a player's browser would, through any proxy. */
export async function checkAddress({ origin }: Settings): Promise<Finding> {
  const { host, hostname, protocol } = new URL(origin);
  const fail = (found: string, mend: string): Finding =>
    failed("address", `${origin} ${found}`, mend);

  let response: Response;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(`${origin}/api/alive`, { redirect: "manual", signal });
  } catch (error) {
    return fail(...whyUnreachable(codeOf(error), hostname));
  }
  const { status } = response;
  const answer = alive.safeParse(await response.json().catch(() => null)).data;

  if (status >= 300 && status < 400) {
    const target = URL.parse(response.headers.get("location") ?? "", origin)?.origin;
    return fail(
      `redirects to ${target ?? "another address"}.`,
      "Set AUTH_URL to the address that the site ends up at, or remove the redirect.",
    );
  }
  if (status >= 502 && status <= 504) {
    return fail(
      `answers ${status}: the proxy is up, and can't reach Vigil.`,
      "Start Vigil, and have the proxy pass requests to its PORT.",
    );
  }
  if (!answer) {
    return fail(
      `answers ${status}, and not as Vigil does.`,
      "Check AUTH_URL. Have that address pass every request to Vigil, with no password in front.",
    );
  }
  if (answer.origin !== origin) {
    return fail(
      "leads to a Vigil with another AUTH_URL.",
      "Restart Vigil if you have changed AUTH_URL. Otherwise check where the domain points.",
    );
  }
  if (answer.host !== host) {
    return fail(
      "answers, but its proxy changes the Host header, so forms will be refused.",
      "Have the proxy pass on Host. In nginx: proxy_set_header Host $http_host;",
    );
  }
  if (protocol === "http:" && !LOOPBACK_NAMES.includes(hostname)) {
    const found = `${origin} answers without TLS, so others on the network can steal a sign-in.`;
    return warning("address", found, "Put Caddy in front, and start AUTH_URL with https://.");
  }
  return passed("address", `${origin} answers.`);
}

function whyUnreachable(code: string | undefined, hostname: string): [found: string, mend: string] {
  if (isUnknownHost(code)) {
    return [
      "is not a known name.",
      `Check the spelling of AUTH_URL, and give ${hostname} an A record with this server's address.`,
    ];
  }
  if (isBadCertificate(code) || code?.startsWith("ERR_SSL")) {
    return [
      `has no certificate that a browser would accept (${code}).`,
      "Point the domain at this server and open ports 80 and 443. Then read the proxy's log.",
    ];
  }
  return [
    `does not answer (${code ?? "timed out"}).`,
    LOOPBACK_NAMES.includes(hostname)
      ? "Start Vigil, and any proxy in front of it."
      : "Start Vigil and its proxy, and open ports 80 and 443. Some home routers can't reach their own address, so try it from a phone too.",
  ];
}
