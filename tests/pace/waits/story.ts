import type { Db } from "@/db/connection";
import { judgeClaims } from "@/lib/awards/judge";
import { readClaimQueue } from "@/lib/awards/queue";
import { writeRemembrance } from "@/lib/awards/remember";
import { seededRandom, shuffled, type Random } from "@/lib/engine/random";
import type { SeatView, TurnView } from "@/lib/game/seat-view";
import { makeMove } from "@/lib/play/make-move";
import { openScene } from "@/lib/play/scenes";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import type { CurseView } from "@/lib/rulesets/curse/view";
import { writePost } from "@/lib/timeline/write-post";
import { newGame, type Person } from "@/tests/support/game";
import { testServices } from "@/tests/support/services";
import type { Wait } from "./count";
import { preselected, startOf } from "./preselected";

// A whole one-Wick story, from its creation until the GM could end it with the goal won. Waits are
// counted as in count.ts: what someone else does during a wait is answered in the next.

const MAX_WAITS = 200;
const [EASIEST, HARDEST] = [5, 10];
/** What every remembrance marks, and is paid a point each for. */
const DETAILS = ["They kept the lamp lit.", "They never once complained."];

export interface Story {
  waits: Wait[];
  /** The waits in which the first Removal Challenge opened, and closed. */
  firstRemoval: number;
  firstOutcome: number;
  removals: number;
  losesCharacter: boolean;
}

/** What stood when a wait began. Nobody acts on more than this, and what they do themselves. */
interface Known {
  turns: Set<string>;
  claims: { claimId: string; points: number }[];
  characters: string[];
  isClear: boolean;
}

interface Run {
  random: Random;
  known: Known;
  hasJudged: boolean;
}

function isClear({ phase, challenges, removal }: CurseState | CurseView): boolean {
  return phase === "play" && challenges.length === 0 && !removal;
}

async function answer(run: Run, who: Person, sight: SeatView, turn: TurnView): Promise<void> {
  if (turn.kind === "claims") {
    await who.do(judgeClaims, { verdicts: run.known.claims });
    run.hasJudged = true;
  } else if (turn.source === "rules") {
    const offer = preselected(sight, turn);
    // The ending is put off, because the story may still lack its judged conversation.
    if (turn.kind === "ending") await who.move("put-off", { turn: turn.key });
    else await who.do(makeMove, { move: startOf(offer), body: offer.narration && "So it goes." });
  } else if (turn.threadId) {
    const remembrance = { threadId: turn.threadId, body: DETAILS.join(" "), details: DETAILS };
    await who.do(writeRemembrance, remembrance);
  } else await who.do(writePost, { body: "We keep moving." });
}

/** The GM's next step with nothing under way, as the steps of a first game advise. False if none. */
async function lead({ random, known }: Run, gm: Person, sight: SeatView): Promise<boolean> {
  if (sight.scenes.length === 0) {
    await gm.do(openScene, { title: "The cellar", body: "Ilse keeps the lamp lit." });
    await gm.move("add-npc", { name: "Ilse" });
    return true;
  }
  const offer = sight.offers.find(({ type }) => type === "challenge-group");
  if (!offer) return false;
  const call = startOf(offer) as { type: string; characters: string[]; steps: object[] };
  const characters = call.characters.filter((id) => known.characters.includes(id));
  if (characters.length === 0) return false;
  const difficulty = (): number => EASIEST + random.below(HARDEST - EASIEST + 1);
  const steps = call.steps.map((step) => ({ ...step, difficulty: difficulty() }));
  await gm.do(makeMove, { move: { ...call, characters, steps }, body: "The way is hard." });
  return true;
}

async function visit(run: Run, who: Person): Promise<Wait> {
  let sight = await who.seatView();
  const { name, role } = sight.me;
  const mine = (): TurnView[] => sight.turns.filter(({ seatId }) => seatId === who.seatId);
  if (!mine().some(({ id }) => run.known.turns.has(id))) return [];
  const notNow = new Set(mine().flatMap(({ id }) => (run.known.turns.has(id) ? [] : [id])));
  const view = (): CurseView => sight.view as CurseView;
  // A table that others cleared earlier in this wait is the next wait's to lead.
  let mayLead = role === "gm" && run.known.isClear;
  const done: Wait = [];
  // The NPC has been in the story since the GM's last visit.
  if (role === "gm" && view().npcs.length > 0) {
    await who.move("record-death");
    sight = await who.seatView();
  }
  for (;;) {
    const turn = mine().find(({ id, kind }) => kind !== "lead" && !notNow.has(id));
    const wasInRemoval = view().removal !== null;
    if (turn) {
      // Claims that came in during this wait keep their turn open.
      if (turn.kind === "claims") notNow.add(turn.id);
      await answer(run, who, sight, turn);
    } else if (!mayLead || !isClear(view()) || !(await lead(run, who, sight))) return done;
    done.push(`${name}: ${turn?.kind ?? "lead"}`);
    sight = await who.seatView();
    mayLead ||= role === "gm" && wasInRemoval && isClear(view());
  }
}

export async function playStory(db: Db, seed: number): Promise<Story> {
  const game = await newGame(testServices(db, {}, seed));
  // Seeded apart from the deck, so that difficulties don't follow the cards.
  const random = seededRandom(seed + 1_000_000);
  const order = shuffled([game.gm, game.ana, game.bo, game.cy], random);
  const reader = await game.gm.reader();
  const waits: Wait[] = [];
  const removals = new Set<string>();
  let [firstRemoval, firstOutcome, hasJudged] = [0, 0, false];
  for (;;) {
    const { turns, pendingClaims, ...table } = await game.table();
    const state = table.state as CurseState;
    for (const removal of [state.removal, state.aftermath]) if (removal) removals.add(removal.id);
    if (removals.size > 0) firstRemoval ||= waits.length;
    if (state.aftermath) firstOutcome ||= waits.length;
    if (state.aftermath && hasJudged && state.players.every(({ choice }) => choice)) {
      // The rules have the last word on whether the goal can be won.
      await game.gm.move("end-story", { ending: "achieved" });
      const losesCharacter = state.cast.some(({ seat, fate }) => seat && fate !== "present");
      return { waits, firstRemoval, firstOutcome, removals: removals.size, losesCharacter };
    }
    if (waits.length === MAX_WAITS) throw new Error(`Story ${seed} ran past ${MAX_WAITS} waits.`);

    const claims = pendingClaims > 0 ? await readClaimQueue(db, reader) : [];
    const known = {
      turns: new Set(turns.map(({ id }) => id)),
      claims: claims.map(({ id }) => ({ claimId: id, points: 1 })),
      characters: state.players.flatMap(({ character }) => character?.id ?? []),
      isClear: isClear(state),
    };
    const run: Run = { random, known, hasJudged };
    const wait: Wait = [];
    for (const who of order) wait.push(...(await visit(run, who)));
    waits.push(wait);
    hasJudged = run.hasJudged;
  }
}
