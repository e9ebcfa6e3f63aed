import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { findSignedIn } from "@/lib/accounts/session";
import { findCommand, type CommandName } from "@/lib/commands";
import { pick, seededRandom, type Random } from "@/lib/engine/random";
import { replayGame } from "@/lib/game/event-log";
import { loadGame } from "@/lib/game/load-game";
import { seatOf } from "@/lib/game/loaded-game";
import { startGuidedStory } from "@/lib/practice/guided/start";
import { withGuide } from "@/lib/practice/guided/with-guide";
import { fillOffer } from "@/scripts/simulator/fill";
import { must, type TestServices } from "../support/services";

/** A guest at the first turn of a guided story, who sends commands as the table's page does. */
export async function newGuest(services: TestServices, ruleset: string) {
  const { db } = services;
  const request = { ruleset, user: null, client: randomUUID() };
  const { gameId, session } = must(await startGuidedStory(services, request));
  const user = (await findSignedIn(db, { token: session!.sessionToken, now: services.now() }))!;
  const table = (await loadGame(db, gameId))!;
  const caller = { gameId, userId: user.id, seatId: seatOf(table, user.id)!.id };
  const guest = {
    services,
    user,
    caller,
    session: session!,
    table,
    coaching: () => guest.table.game.guide!.coaching,
    turns: () =>
      guest.table.turns
        .filter(({ seatId }) => seatId === caller.seatId)
        .toSorted((a, b) => Number(b.blocking) - Number(a.blocking)),
    offers: () => guest.table.ruleset.choices(guest.table.state, caller.seatId),
    async send(name: CommandName, input: object, key: string = randomUUID()) {
      services.advance(1000);
      const command = withGuide(findCommand(name)!, true);
      const result = await command(services, caller, { ...input, key });
      if (result.ok) guest.table = (await loadGame(db, gameId))!;
      return result;
    },
    /** Presses the lit button, with these words in the box. With none, a turn to write is passed. */
    async answer(body = "") {
      const turn = guest.turns()[0]!;
      if (turn.source === "rules") {
        const offers = guest.offers().filter(({ turnId }) => turnId === turn.key);
        const offer = offers.find(({ type }) => type !== "put-off") ?? offers[0]!;
        const suggested = offer.suggested ?? offer.example;
        return must(await guest.send("makeMove", { move: suggested, body }));
      }
      if (!body) return must(await guest.send("pass", { turnId: turn.id }));
      const { threadId, sceneId } = turn;
      if (!threadId) return must(await guest.send("writePost", { body, sceneId }));
      return must(await guest.send("writeRemembrance", { threadId, body, details: [body] }));
    },
  };
  return guest;
}

export type Guest = Awaited<ReturnType<typeof newGuest>>;

const WORDS = ["No.", "I run.", "**Boo** @Gil", "<b>&", "记得 🕯️", "> He said so.\n\nDid he?"];

/** Something that no turn asks for. It may be refused. */
async function wander(guest: Guest, random: Random) {
  const { table, caller, services } = guest;
  const body = pick(WORDS, random);
  const others = table.seats.filter(({ id }) => id !== caller.seatId).map(({ id }) => id);
  const inGame = async (name: "entries" | "claims" | "threads") => {
    const rows = services.db.selectFrom(name).select("id").where("gameId", "=", caller.gameId);
    const order = ({ entries: "seq", threads: "position", claims: "createdAt" } as const)[name];
    const found = await rows.orderBy(order, "desc").limit(8).execute();
    return found.length > 0 ? pick(found, random).id : randomUUID();
  };
  const anyMove = () => {
    const offers = guest.offers();
    const move = offers.length > 0 && fillOffer(pick(offers, random), random);
    return guest.send("makeMove", { move, body: pick(["", body], random) });
  };
  return pick(
    [
      ...Array<typeof anyMove>(10).fill(anyMove),
      () => guest.send("takeBack", {}),
      () => guest.send("takeBack", {}),
      () => guest.send("playXCard", { topic: pick(["", "tunnels"], random) }),
      () => guest.send("writePost", { body, spotlight: others }),
      () => guest.send("writePost", { body, whisperTo: [pick(others, random)] }),
      async () => guest.send("writePost", { body, threadId: await inGame("threads") }),
      () => guest.send("writeTalk", { body, channel: pick(["talk", "huddle"], random) }),
      () => guest.send("openScene", { title: "Elsewhere", body, cast: [caller.seatId] }),
      () => guest.send("renameSelf", { name: "Noor" }),
      async () => guest.send("retractPost", { entryId: await inGame("entries") }),
      async () => guest.send("objectToClaim", { claimId: await inGame("claims"), objection: "No" }),
    ],
    random,
  )();
}

/** Any answer to any of the guest's turns. */
async function answerAnyhow(guest: Guest, random: Random) {
  const turn = pick(guest.turns(), random);
  const body = pick(["", ...WORDS], random);
  const offers = guest.offers().filter(({ turnId }) => turnId === turn.key);
  if (turn.source === "table" && turn === guest.turns()[0] && /^\w/.test(body))
    return guest.answer(body);
  if (turn.source === "table") return guest.send("pass", { turnId: turn.id });
  return guest.send("makeMove", { move: fillOffer(pick(offers, random), random), body });
}

const MOST_COMMANDS = 190;

/** Plays a guided story to its end with random choices, and checks it after each. */
export async function playAtRandom(base: TestServices, ruleset: string, seed: number) {
  const random = seededRandom(seed);
  const guest = await newGuest({ ...base, random: seededRandom(-seed) }, ruleset);
  const wanders = pick([0, 25, 50], random);
  for (let sent = 0; guest.table.game.phase !== "finished"; sent++) {
    expect(sent, "commands before the end").toBeLessThan(MOST_COMMANDS);
    expect(guest.turns(), "the guest's turns").not.toEqual([]);
    const waiting = guest.table.turns.filter(({ seatId }) => seatId !== guest.caller.seatId);
    expect(waiting.filter(({ kind }) => kind !== "lead")).toEqual([]);
    await (random.below(100) < wanders ? wander : answerAnyhow)(guest, random);
  }
  const { game, state, ruleset: rules } = guest.table;
  expect(await replayGame(base.db, game, rules)).toEqual(state);
  return guest;
}

/** The text of every post in the guest's game, in the order of writing. */
export async function storyOf({ services, caller }: Guest) {
  const posts = await services.db
    .selectFrom("entries")
    .innerJoin("posts", "posts.id", "entries.postId")
    .select("posts.text")
    .where("entries.gameId", "=", caller.gameId)
    .orderBy("entries.seq")
    .execute();
  return posts.map(({ text }) => text).join("\n");
}
