/*
 * Keeps a test's pushes on loopback. A server that is started with `--import push-detour.mjs?port=N`
 * has its own `fetch` replaced, so Vigil needs no setting that could send pushes elsewhere.
 */
import dns from "node:dns";
import { LOOPBACK_NAMES } from "../../lib/platform/url-settings.mjs";

/**
 * A `fetch` that sends any request for another computer to this port on loopback.
 * @param {typeof fetch} send
 * @param {number} port
 * @returns {typeof fetch}
 */
export function detour(send, port) {
  return (input, init) => {
    const { hostname, pathname } = new URL(input instanceof Request ? input.url : input);
    if (LOOPBACK_NAMES.includes(hostname)) return send(input, init);
    return send(`http://127.0.0.1:${port}${pathname}`, init);
  };
}

const port = Number(new URL(import.meta.url).searchParams.get("port"));
if (port) {
  globalThis.fetch = detour(fetch, port);
  // Should a request ever go round that `fetch`, it finds no other computer's address.
  dns.lookup = new Proxy(dns.lookup, {
    apply(lookup, self, given) {
      if (!LOOPBACK_NAMES.includes(given[0])) throw new Error(`A test looked up ${given[0]}.`);
      return Reflect.apply(lookup, self, given);
    },
  });
}
