import { setTimeout as sleep } from "node:timers/promises";
import type { Instance } from "@/scripts/rig/instance";
import type { ApiSeat } from "./games";

const PAUSE_MS = 250;

export interface Answer {
  status: number;
  body: unknown;
  /** How long the try that was answered took. */
  ms: number;
}

export interface Client {
  /** Sends a request to a path under the seat's game, and retries until the answer is not a 503. */
  ask(apiSeat: ApiSeat, path: string, body?: object): Promise<Answer>;
  /** How many tries met a dead instance, and how many a 503. */
  retries: { unanswered: number; unavailable: number };
}

/** Sends one request to one instance, with no retry. */
export function send(
  { url }: Instance,
  apiSeat: ApiSeat,
  path: string,
  body?: object,
): Promise<Response> {
  return fetch(`${url}/api/v1/games/${apiSeat.gameId}${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${apiSeat.token}`, "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(120_000),
  });
}

/**
 * Alternates between the instances like a load balancer, so two copies of a request go to one
 * each.
 */
export function clientOf(instances: [Instance, Instance], signal: AbortSignal): Client {
  const retries = { unanswered: 0, unavailable: 0 };
  let tries = 0;

  async function attempt(apiSeat: ApiSeat, path: string, body?: object): Promise<Answer> {
    const start = performance.now();
    const response = await send(instances[tries++ % 2 ? 1 : 0], apiSeat, path, body);
    const text = await response.text();
    const { status, ok } = response;
    return { status, body: ok ? JSON.parse(text) : text, ms: performance.now() - start };
  }

  return {
    retries,
    async ask(apiSeat, path, body) {
      for (;;) {
        signal.throwIfAborted();
        const answer = await attempt(apiSeat, path, body).catch(() => null);
        if (answer && answer.status !== 503) return answer;
        retries[answer ? "unavailable" : "unanswered"]++;
        await sleep(PAUSE_MS);
      }
    },
  };
}
