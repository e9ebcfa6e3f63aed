import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fetchWhole } from "./http";
import type { Peer } from "./peer";
import type { Mover, Visitor } from "./people";
import { RARE_WORD } from "./prose";
import { startCounter } from "./round-trips";
import type { Stand } from "./stand";
import { interleave, timed, type Side, type Timings } from "./timing";

export const SIZES = { short: 100, middling: 5000, long: 50_000 };
export type Size = keyof typeof SIZES;

export interface Game {
  id: string;
  player: Visitor;
  gm: Visitor;
  mover: Mover;
}

export type Games = Record<Size, Game>;

const ROUNDS = { rounds: 200, warmUp: 100 };
/** A short game stays short: its moves are spread over this many copies of it. */
export const SHORT_COPIES = 20;
const CLIENTS = 20;
const CROWD_MS = 15_000;

export function visit(origin: string, { cookie }: Visitor, path: string): Side {
  return () => () => fetchWhole(origin + path, { cookie });
}

function pollOf({ table, seatId }: Visitor): string {
  return `${table}/pulse?seat=${seatId}`;
}

export function timePages(origin: string, { short, middling, long }: Games): Promise<Timings> {
  const table = (visitor: Visitor): Side => visit(origin, visitor, visitor.table);
  return interleave(
    {
      floor: visit(origin, short.player, "/floor"),
      "table at 100": table(short.player),
      "table at 5,000": table(middling.player),
      "table at 50,000": table(long.player),
      "GM's table at 100": table(short.gm),
      "GM's table at 50,000": table(long.gm),
      "table at 100, no entries (talk)": visit(
        origin,
        short.player,
        `${short.player.table}?tab=talk`,
      ),
      "table at 100, not gzipped": () => () =>
        fetchWhole(origin + short.player.table, { ...short.player, encoding: "identity" }),
      "poll at 50,000": visit(origin, long.player, pollOf(long.player)),
    },
    ROUNDS,
  );
}

export async function timeMoves(
  origin: string,
  { short, middling, long }: Games,
  peer: Peer,
): Promise<Timings> {
  const matches: (() => Promise<void>)[] = [];
  while (matches.length < SHORT_COPIES) matches.push(await peer.deal(SIZES.short));
  const middlingMatch = await peer.deal(SIZES.middling);
  let turn = 0;
  return interleave(
    {
      floor: visit(origin, short.player, "/floor"),
      "move at 100": () => short.mover(origin),
      "move at 5,000": () => middling.mover(origin),
      "move at 50,000": () => long.mover(origin),
      "move with a post at 5,000": () => middling.mover(origin, { withPost: true }),
      "a move's answer alone at 100": () => short.mover(origin, { onlyLooks: true }),
      "a move's answer alone at 50,000": () => long.mover(origin, { onlyLooks: true }),
      "peer at 100": () => matches[turn++ % matches.length] ?? middlingMatch,
      "peer at 5,000": () => middlingMatch,
    },
    ROUNDS,
  );
}

export function timeTakingBack(origin: string, { short, long }: Games): Promise<Timings> {
  return interleave(
    {
      "take-back at 100": () => short.mover(origin, { takesBack: true }),
      "take-back at 50,000": () => long.mover(origin, { takesBack: true }),
    },
    { rounds: 40, warmUp: 20 },
  );
}

/** The pages that reach into a game's past, each beside the same page of a short game. */
export async function timeReading(
  { services: { db } }: Stand,
  origin: string,
  games: Games,
): Promise<Timings> {
  const sides: Record<string, Side> = { floor: visit(origin, games.short.player, "/floor") };
  for (const size of ["middling", "long"] as const) {
    const { id, player } = games[size];
    const deep = await db
      .selectFrom("entries")
      .select("id")
      .where("gameId", "=", id)
      .where("postId", "is not", null)
      .where("seq", ">", SIZES[size] / 5)
      .orderBy("seq")
      .executeTakeFirstOrThrow();
    const paths = {
      "search, common word": "search?q=the",
      "search, rare word": `search?q=${RARE_WORD}`,
      "deep permanent link": `posts/${deep.id}`,
      "story page": "story",
    };
    for (const [name, path] of Object.entries(paths)) {
      const at = SIZES[size].toLocaleString("en");
      sides[`${name} at ${at}`] = visit(origin, player, `${player.table}/${path}`);
    }
  }
  return interleave(sides, { rounds: 30, warmUp: 8 });
}

export interface RoundTrips {
  page: number;
  poll: number;
  move: number;
  /** Spent on mail once a move has been answered. */
  afterMove: number;
}

/** The most that any one request needed. */
export async function countRoundTrips(stand: Stand, game: Game): Promise<RoundTrips> {
  const counter = await startCounter(stand.databaseUrl);
  const server = await stand.serve({ DATABASE_URL: counter.url });
  const count = async (side: Side) => counter.count(await side());
  const { player, gm, mover } = game;
  const moves = [];
  while (moves.length < 12) moves.push(await count(() => mover(server.url, { withPost: true })));
  const pages = [];
  for (const who of [player, gm]) pages.push(await count(visit(server.url, who, who.table)));
  const poll = await count(visit(server.url, player, pollOf(player)));
  await server.stop();
  counter.close();
  return {
    page: Math.max(...pages.map(({ before, after }) => before + after)),
    poll: poll.before + poll.after,
    move: Math.max(...moves.map(({ before }) => before)),
    afterMove: Math.max(...moves.map(({ after }) => after)),
  };
}

export interface Load {
  requestsPerSecond: number;
  crowdRssMb: number;
  epubSeconds: number;
  epubMb: number;
  /** The most that the server has held by the end of both. */
  peakRssMb: number;
}

/** The kernel's own high-water mark, which misses no peak between two samples. */
function peakRssMb(pid: number | undefined): number {
  const kibibytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return (Number(kibibytes) * 1024) / 1e6;
}

/** Clients that never pause: most read the longest game's table, and two make moves. */
export async function measureLoad(stand: Stand, { short, middling, long }: Games): Promise<Load> {
  const server = await stand.serve();
  const reading = visit(server.url, long.player, long.player.table);
  const movers = [short, middling].map(
    ({ mover }) =>
      () =>
        mover(server.url),
  );
  const end = performance.now() + CROWD_MS;
  let requests = 0;
  await Promise.all(
    Array.from({ length: CLIENTS }, async (_, client) => {
      for (; performance.now() < end; requests++) await (await (movers[client] ?? reading)())();
    }),
  );
  const crowdRssMb = peakRssMb(server.pid());
  await sleep(1000);

  let bytes = 0;
  const epub = `${server.url}${long.player.table}/story/story.epub`;
  const took = await timed(async () => (bytes = await fetchWhole(epub, long.player)));
  const peak = peakRssMb(server.pid());
  await server.stop();
  return {
    requestsPerSecond: requests / (CROWD_MS / 1000),
    crowdRssMb,
    epubSeconds: took / 1000,
    epubMb: bytes / 1e6,
    peakRssMb: peak,
  };
}
