import { addEntry, addPost, NOWHERE } from "@/lib/commands/change/entries";
import type { NewGame } from "@/lib/commands/create-game";
import { pass } from "@/lib/commands/pass";
import { transactUnseated } from "@/lib/commands/transact";
import { sightOf } from "@/lib/games/sight";
import { seatOf } from "@/lib/games/table";
import { tick } from "@/lib/jobs/tick";
import type { Intent } from "@/lib/notify/intent";
import { DONE } from "@/lib/result";
import type { CurseState } from "@/lib/rulesets/curse/state";
import { gameInPlay, type Person } from "../support/game";
import { HOUR, type TestWorld } from "../support/world";
import { fillBanks } from "./waits/banks";

/** A game in play whose only open turns are the three spotlights, with ways to pass the time. */
export async function timedGame(world: TestWorld, details: Partial<NewGame> = {}) {
  const game = await gameInPlay(world, details);
  const turnsOf = async (person: Person) =>
    (await game.table()).turns.filter(({ seatId }) => seatId === person.seatId);

  return {
    ...game,
    world,
    turnsOf,
    rules: async () => (await game.table()).state as CurseState,
    /** Moves the clock on, then ticks once. */
    async wait(hours: number) {
      world.advance(hours * HOUR);
      return tick(world);
    },
    inHours: (hours: number) => new Date(world.now().getTime() + hours * HOUR),
    async passSpotlights(...people: Person[]) {
      for (const person of people) {
        for (const turn of await turnsOf(person)) await person.do(pass, { turnId: turn.id });
      }
    },
    /** Calls a Character Challenge, and returns the turn that it gives. */
    async challenge(person: Person) {
      const { character } = (await person.sight()).me;
      await game.gm.move("call-challenge", { character, task: "hold the door" });
      return (await turnsOf(person)).find(({ blocking }) => blocking)!;
    },
    async sightOf({ userId }: Person) {
      const table = await game.table();
      return sightOf(table, seatOf(table, userId)!, world.now());
    },
    isQuiet: async ({ seatId }: Person) =>
      (await game.table()).seats.find(({ id }) => id === seatId)!.quiet,
    /** The moves in the log that were made for a seat in this way. */
    actedBy: (how: "default" | "order", { seatId }: Person) =>
      world.db
        .selectFrom("events")
        .select("createdAt")
        .where("seatId", "=", seatId)
        .where("actedBy", "=", how)
        .orderBy("seq")
        .execute(),
    /** The text of the mails that have reached a person's local inbox, oldest first. */
    async inbox({ email }: Person) {
      const mails = world.db.selectFrom("shownMail").select("text").where("recipient", "=", email);
      return (await mails.orderBy("seq").execute()).map(({ text }) => text.replace(/\s+/g, " "));
    },
    /** Every mail that a person was ever owed in this game, sent or not. */
    async owed<Kind extends Intent["kind"]>({ userId }: Person, kind: Kind) {
      const rows = await world.db
        .selectFrom("outbox")
        .innerJoin("members", "members.id", "outbox.memberId")
        .select("intent")
        .where("members.userId", "=", userId)
        .orderBy("outbox.createdAt")
        .execute();
      return rows
        .map(({ intent }) => intent as Extract<Intent, { kind: Kind }>)
        .filter((intent) => intent.kind === kind);
    },
  };
}

export type TimedGame = Awaited<ReturnType<typeof timedGame>>;

/** A game that waits for nothing but Ana's card in a Character Challenge. */
export async function awaitingAna(world: TestWorld, details: Partial<NewGame> = {}) {
  const game = await timedGame(world, details);
  await game.passSpotlights(game.ana, game.bo, game.cy);
  return { ...game, turn: await game.challenge(game.ana) };
}

/** A game in which all three players owe their cards to a Removal Challenge. */
export async function inRemoval(world: TestWorld, opening: object = {}) {
  const game = await timedGame(world);
  const players = [game.ana, game.bo, game.cy];
  await game.passSpotlights(...players);
  await fillBanks(world, game);
  const characters = (await game.rules()).players.map(({ character }) => character!.id);
  await game.gm.move("open-removal", { danger: "the stairs give way", characters, ...opening });
  return game;
}

/** Has these people answer until the rules ask nothing more of them. Nobody else moves. */
export async function finishChallenge(people: Person[]) {
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const person of people) while (await person.answer()) hasMoved = true;
  }
}

/** Adds a post of the GM's that is for one person, and not for their seat. */
export function whisper(game: TimedGame, to: Person, body: string) {
  return transactUnseated(game.world, game.gameId, (change) => {
    const seat = (who: Person) => change.table.seats.find(({ id }) => id === who.seatId)!;
    const postId = addPost(change, seat(game.gm), { body, characterId: null });
    addEntry(change, { ...NOWHERE, audience: [`member:${seat(to).member.id}`] }, { postId });
    return DONE;
  });
}
