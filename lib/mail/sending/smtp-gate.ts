import { EventEmitter, once } from "node:events";

/*
 * Every request may start a drain, and every drain opens a connection. The gate keeps those to a
 * few in each process, and to none for a while after the server has hung.
 */

const MAX_CONNECTIONS = 3;
/** Well under a lease, since the waiting drain holds one. */
const LONGEST_WAIT_MS = 60_000;
const FIRST_PAUSE_MS = 30_000;
/** Short, because sign-in mail waits for it too. */
const LONGEST_PAUSE_MS = 120_000;

interface Gate {
  open: number;
  /** How many pauses there have been since the server last answered. */
  pauses: number;
  pausedUntil: number;
  closings: EventEmitter;
}

declare global {
  // Global, because Next loads this module once per bundle.
  var vigilSmtpGates: Map<string, Gate> | undefined;
}

/** Leave to hold one connection. */
export interface Pass {
  /** Reports how a send ended. */
  record(outcome: "answered" | "hung"): void;
  release(): void;
}

function gateOf(smtpUrl: string): Gate {
  const gates = (globalThis.vigilSmtpGates ??= new Map<string, Gate>());
  const closings = new EventEmitter().setMaxListeners(0);
  const gate = gates.get(smtpUrl) ?? { open: 0, pauses: 0, pausedUntil: 0, closings };
  gates.set(smtpUrl, gate);
  return gate;
}

/** Waits for a connection to be free. `null` if the server is being left alone, or none came free. */
export async function enterGate(smtpUrl: string, now: () => Date): Promise<Pass | null> {
  const gate = gateOf(smtpUrl);
  const isPaused = (): boolean => now().getTime() < gate.pausedUntil;
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  // After a pause, one connection finds out whether the server is back.
  while (!isPaused() && gate.open >= (gate.pauses > 0 ? 1 : MAX_CONNECTIONS)) {
    if (!(await once(gate.closings, "closed", { signal }).catch(() => null))) return null;
  }
  if (isPaused()) return null;
  gate.open++;
  return {
    record(outcome) {
      if (outcome === "answered") Object.assign(gate, { pauses: 0, pausedUntil: 0 });
      else if (!isPaused()) {
        const pause = Math.min(FIRST_PAUSE_MS * 2 ** gate.pauses++, LONGEST_PAUSE_MS);
        gate.pausedUntil = now().getTime() + pause;
      }
    },
    release() {
      gate.open--;
      gate.closings.emit("closed");
    },
  };
}
