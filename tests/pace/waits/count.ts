import type { Offer } from "@/lib/engine/offer";
import type { TurnView } from "@/lib/game/seat-view";
import { makeMove } from "@/lib/play/make-move";
import type { gameInPlay, Person } from "@/tests/support/game";

export type Game = Awaited<ReturnType<typeof gameInPlay>>;

/** Picks the move that answers a turn, from that turn's offers. */
export type Script = (turn: TurnView, offers: Offer[], who: Person) => object | Promise<object>;

/** What each visitor did in one wait, as "Ana: declare". */
export type Wait = string[];

const MAX_WAITS = 40;

/** The Challenge's own turns, without what follows a death: last words, remembering, a new character. */
async function openTurnIds(game: Game): Promise<string[]> {
  return (await game.table()).turns
    .filter(({ source, kind, threadId }) => source === "rules" && threadId && kind !== "last-words")
    .map(({ id }) => id);
}

/** Answers the `known` turns, and those that the visitor's own moves bring up meanwhile. */
async function visit(game: Game, who: Person, known: string[], script: Script) {
  const mayAnswer = new Set(known);
  const done: Wait = [];
  for (;;) {
    const { me, turns, offers } = await who.seatView();
    const turn = turns.find(({ id, seatId }) => seatId === me.id && mayAnswer.has(id));
    if (!turn) return done;
    const before = await openTurnIds(game);
    const answers = offers.filter(({ turnId }) => turnId === turn.key);
    const body = turn.kind === "narrate" ? "And that is how it went." : undefined;
    await who.do(makeMove, { move: await script(turn, answers, who), body });
    for (const id of await openTurnIds(game)) if (!before.includes(id)) mayAnswer.add(id);
    done.push(`${me.name}: ${turn.kind}`);
  }
}

/**
 * Plays on from the GM's opening until the Challenge waits for nobody, narrations included. In one wait
 * everyone visits once, in this order. A turn that someone else causes during a wait is left for the
 * next, even if its player's visit is still to come: luck in who logs on first shortens nothing.
 */
export async function countWaits(
  game: Game,
  order: Person[],
  script: Script,
  opener = game.gm,
): Promise<Wait[]> {
  // Whoever opened it is already at the table, and does what the opening itself asks of them.
  await visit(game, opener, await openTurnIds(game), script);
  const waits: Wait[] = [];
  for (let known = await openTurnIds(game); known.length > 0; known = await openTurnIds(game)) {
    if (waits.length === MAX_WAITS) throw new Error(`It had not ended after ${MAX_WAITS} waits.`);
    const wait: Wait = [];
    for (const who of order) wait.push(...(await visit(game, who, known, script)));
    waits.push(wait);
  }
  return waits;
}
