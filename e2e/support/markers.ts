import type { gameInMourning } from "@/tests/support/game";

export const VIEWERS = ["gm", "ana", "bo", "cy", "dee", "public"] as const;
export type Viewer = (typeof VIEWERS)[number];

/**
 * Secrets by name.
 * Any one marker gives a secret away, and exactly its audience should receive one.
 */
export type Secrets = Record<string, { markers: string[]; audience: Viewer[] }>;
export type Game = Awaited<ReturnType<typeof gameInMourning>>;

/** Every marker in prose starts with this, so that one search asks for them all. */
export const MARKER_PREFIX = "xyzzy";

/**
 * Returns a function that records a secret in `secrets`, and gives a sentence with its marker in
 * it.
 */
export function secretWriter(secrets: Secrets) {
  return (name: string, ...audience: Viewer[]) => {
    const marker = MARKER_PREFIX + name.toLowerCase().replace(/[^a-z]/g, "");
    secrets[name] = { markers: [marker], audience };
    return `Mind the ${marker}.`;
  };
}
