import { seatOf } from "@/lib/game/loaded-game";
import { seatViewOf } from "@/lib/game/seat-view";
import { tick } from "@/lib/pace/tick";
import { DONE } from "@/lib/platform/result";
import { pass } from "@/lib/play/pass";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import type { NewGame } from "@/lib/seats/create-game";
import { addEntry, addPost, NOWHERE } from "@/lib/transaction/entries";
import type { Intent } from "@/lib/transaction/outbox-row";
import { transactUnseated } from "@/lib/transaction/transact";
import { gameInPlay, type Person } from "../support/game";
import { HOUR, type TestServices } from "../support/services";
import { fillBanks } from "./waits/banks";

/** A game in play whose only open turns are the three spotlights, with ways to pass the time. */
export async function timedGame(services: TestServices, details: Partial<NewGame> = {}) {
  const game = await gameInPlay(services, details);
  const turnsOf = async (person: Person) =>
    (await game.table()).turns.filter(({ seatId }) => seatId === person.seatId);

  return {
    ...game,
    services,
    turnsOf,
    rules: async () => (await game.table()).state as CurseState,
    /** Moves the clock on, then ticks once. */
    async wait(hours: number) {
      services.advance(hours * HOUR);
      return tick(services);
    },
    inHours: (hours: number) => new Date(services.now().getTime() + hours * HOUR),
    async passSpotlights(...people: Person[]) {
      for (const person of people) {
        for (const turn of await turnsOf(person)) await person.do(pass, { turnId: turn.id });
      }
    },
    /** Calls a Character Challenge, and returns the turn that it gives. */
    async challenge(person: Person) {
      const { character } = (await person.seatView()).me;
      await game.gm.move("call-challenge", { character, task: "hold the door" });
      return (await turnsOf(person)).find(({ blocking }) => blocking)!;
    },
    async seatViewOf({ userId }: Person) {
      const table = await game.table();
      return seatViewOf(table, seatOf(table, userId)!, services.now());
    },
    isQuiet: async ({ seatId }: Person) =>
      (await game.table()).seats.find(({ id }) => id === seatId)!.quiet,
    /** The moves in the log that were made for a seat in this way. */
    actedBy: (how: "default" | "order", { seatId }: Person) =>
      services.db
        .selectFrom("events")
        .select("createdAt")
        .where("seatId", "=", seatId)
        .where("actedBy", "=", how)
        .orderBy("seq")
        .execute(),
    /** The text of the mails that have reached a person's local inbox, oldest first. */
    async inbox({ email }: Person) {
      const mails = services.db
        .selectFrom("shownMail")
        .select("text")
        .where("recipient", "=", email);
      return (await mails.orderBy("seq").execute()).map(({ text }) => text.replace(/\s+/g, " "));
    },
    /** Every mail that a person was ever owed in this game, sent or not. */
    async owed<Kind extends Intent["kind"]>({ userId }: Person, kind: Kind) {
      const rows = await services.db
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
export async function awaitingAna(services: TestServices, details: Partial<NewGame> = {}) {
  const game = await timedGame(services, details);
  await game.passSpotlights(game.ana, game.bo, game.cy);
  return { ...game, turn: await game.challenge(game.ana) };
}

/** A game in which all three players owe their cards to a Removal Challenge. */
export async function inRemoval(services: TestServices, opening: object = {}) {
  const game = await timedGame(services);
  const players = [game.ana, game.bo, game.cy];
  await game.passSpotlights(...players);
  await fillBanks(services, game);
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
  return transactUnseated(game.services, game.gameId, (tx) => {
    const seat = (who: Person) => tx.table.seats.find(({ id }) => id === who.seatId)!;
    const postId = addPost(tx, seat(game.gm), { body, characterId: null });
    addEntry(tx, { ...NOWHERE, audience: [`member:${seat(to).member.id}`] }, { postId });
    return DONE;
  });
}
