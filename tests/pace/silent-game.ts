import { judgeClaims } from "@/lib/awards/judge";
import { readClaimQueue } from "@/lib/awards/queue";
import type { Offer } from "@/lib/engine/offer";
import { pick, seededRandom, shuffled } from "@/lib/engine/random";
import { seatOf } from "@/lib/game/loaded-game";
import { seatViewOf, type SeatView, type TurnView } from "@/lib/game/seat-view";
import { tick } from "@/lib/pace/tick";
import { takeDefault } from "@/lib/pace/turn-controls";
import { makeMove } from "@/lib/play/make-move";
import { openScene } from "@/lib/play/scenes";
import { absentUndecided } from "@/lib/rulesets/curse/core/lookup";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import { retireSeat } from "@/lib/seats/manage";
import { writePost } from "@/lib/timeline/write-post";
import { fillOffer } from "@/scripts/simulator/fill";
import { newGame, type Person } from "../support/game";
import { HOUR, type TestServices } from "../support/services";

const MAX_DAYS = 150;
/** A turn that its answer leaves open would otherwise keep one visit going for ever. */
const MOST_ANSWERS = 60;

/**
 * Plays a story through the real commands, with one visit each and one tick a day, and one player
 * falling silent for good after a random number of writes. The GM moves the plot on only when the
 * game hands over the lead, so a turn that hangs keeps the story from its ending. On even seeds the
 * table's option takes the defaults; on odd ones the GM takes them by hand.
 */
export async function playSilentGame(services: TestServices, seed: number) {
  const random = seededRandom(seed);
  const autoDefault = seed % 2 === 0;
  const game = await newGame(services, { autoDefault });
  const { gm } = game;
  const people = [gm, game.ana, game.bo, game.cy];
  const silent = pick(people.slice(1), random);
  let writesLeft = random.below(18);
  let removals = 0;

  async function look({ userId }: Person) {
    const table = await game.table();
    return {
      state: table.state as CurseState,
      seatView: seatViewOf(table, seatOf(table, userId)!, services.now()),
    };
  }

  async function play(person: Person, offer: Offer) {
    const tried = await person.try(makeMove, { move: fillOffer(offer, random) });
    if (!tried.ok) await person.do(makeMove, { move: offer.example });
  }

  /** Challenges until the Banks are full, a Removal Challenge, the essential choices, the end. */
  async function lead({ offers, scenes, seats }: SeatView, state: CurseState) {
    const active = state.players.filter(
      ({ character, quiet, retired }) => character && !quiet && !retired,
    );
    const short = active.filter(({ character }) => character!.bank.length < 3);
    const undecided = state.players.filter(({ choice, retired }) => !choice && !retired);
    const gone = seats.find(
      ({ id, isQuiet }) => isQuiet && undecided.some(({ seat }) => seat === id),
    );

    if (scenes.length === 0) await gm.do(openScene, { title: "The cellar", body: "It is dark." });
    else if (removals === 0 && short.length > 0) {
      for (const { character } of short) {
        const attribute = Object.entries(character!.piles).find(([, pile]) => pile.active)?.[0];
        await gm.move("call-challenge", {
          character: character!.id,
          ...(attribute && { attribute }),
        });
      }
    } else if (removals++ === 0) {
      await gm.move("open-removal", { characters: active.map(({ character }) => character!.id) });
    } else if (gone) await gm.do(retireSeat, { seatId: gone.id });
    else if (offers.some(({ type }) => type === "call-choices")) await gm.move("call-choices");
    else if (undecided.length > 0) await gm.do(writePost, { body: "The night wears on." });
    else await gm.move("end-story", { ending: "achieved" }, "Dawn comes.");
  }

  async function judge() {
    const claims = await readClaimQueue(services.db, await gm.reader());
    await gm.do(judgeClaims, { verdicts: claims.map(({ id }) => ({ claimId: id, points: 1 })) });
  }

  async function answer(person: Person, turn: TurnView, seatView: SeatView, state: CurseState) {
    const offers = seatView.offers.filter(
      ({ turnId, type }) => turnId === turn.key && type !== "put-off",
    );
    const [absent] = absentUndecided(state);
    if (turn.kind === "danger") removals++;
    if (turn.kind === "absent" && absent) await gm.do(retireSeat, { seatId: absent });
    else if (turn.kind === "ending") await gm.move("end-story", { ending: "achieved" });
    else if (turn.kind === "claims") await judge();
    else if (offers.length > 0) await play(person, pick(offers, random));
    else if (turn.kind === "lead") await lead(seatView, state);
    else
      await person.do(writePost, {
        body: "And so it goes on.",
        threadId: turn.threadId ?? undefined,
      });
  }

  async function visit(person: Person) {
    for (let answers = 0; person !== silent || writesLeft > 0; answers++) {
      const { seatView, state } = await look(person);
      if (person === silent && seatView.game.phase === "epilogue") {
        // A short story can end before the writes run out, and this is the last moment left.
        writesLeft = 0;
        return;
      }
      const turn = seatView.turns.find(({ seatId }) => seatId === person.seatId);
      if (answers > MOST_ANSWERS) {
        throw new Error(`A visit never ends: ${(await game.waitsFor()).join("; ")}`);
      }
      const late =
        !autoDefault && seatView.turns.find((each) => each.isOverdue && each.controls?.canDefault);
      if (turn) await answer(person, turn, seatView, state);
      else if (late) await gm.do(takeDefault, { turnId: late.id });
      else return;
      if (person === silent) writesLeft--;
    }
  }

  for (let day = 1; day <= MAX_DAYS; day++) {
    for (const person of shuffled(people, random)) await visit(person);
    services.advance(24 * HOUR);
    const { games } = await tick(services);
    if (games?.failed !== 0) throw new Error(`The tick failed on day ${day}.`);
    const { game: row, turns, state } = await game.table();
    if (row.phase === "finished") {
      return {
        ...game,
        days: day,
        silent,
        fellSilent: writesLeft === 0,
        ending: (state as CurseState).ending,
      };
    }
    if (turns.length === 0) throw new Error(`On day ${day} the game waits for nobody.`);
  }
  throw new Error(
    `After ${MAX_DAYS} days it still waits for: ${(await game.waitsFor()).join("; ")}`,
  );
}
