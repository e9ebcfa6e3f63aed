import type { gameInMourning } from "@/tests/support/game";

export const VIEWERS = ["gm", "ana", "bo", "cy", "dee", "public"] as const;
export type Viewer = (typeof VIEWERS)[number];

/** Any one of its markers gives a secret away. Exactly its audience should come across it. */
export type Secrets = Record<string, { markers: string[]; audience: Viewer[] }>;
export type Game = Awaited<ReturnType<typeof gameInMourning>>;

/** Every marker in prose starts with this, so that one search asks for them all. */
export const STEM = "xyzzy";

export function wordsIn(secrets: Secrets) {
  return (name: string, ...audience: Viewer[]) => {
    const marker = STEM + name.toLowerCase().replace(/[^a-z]/g, "");
    secrets[name] = { markers: [marker], audience };
    return `Mind the ${marker}.`;
  };
}
