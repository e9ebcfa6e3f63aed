import { randomUUID } from "node:crypto";
import { phraseText } from "@/lib/engine/phrase";
import { readerFor } from "@/lib/game/audience";
import type { Channel } from "@/lib/game/fact";
import { loadGame } from "@/lib/game/load-game";
import { seatOf, spell, type Caller } from "@/lib/game/loaded-game";
import { seatViewOf } from "@/lib/game/seat-view";
import type { Services } from "@/lib/platform/services";
import { makeMove } from "@/lib/play/make-move";
import { openScene } from "@/lib/play/scenes";
import { createGame, type NewGame } from "@/lib/seats/create-game";
import { addInvitation } from "@/lib/seats/invitations";
import { joinGame } from "@/lib/seats/join-game";
import { readTablePage } from "@/lib/table/page";
import { readTimeline } from "@/lib/timeline/page";
import type { Command } from "@/lib/transaction/command";
import { addUser, must } from "./services";

async function tableOf(services: Services, gameId: string) {
  const table = await loadGame(services.db, gameId);
  if (!table) throw new Error("The game is gone.");
  return table;
}

/**
 * Someone in a seat, who acts through the real commands and reads through the real audience
 * filter.
 */
export function person(services: Services, caller: Caller, email: string) {
  async function seated() {
    const table = await tableOf(services, caller.gameId);
    const seat = seatOf(table, caller.userId, caller.seatId);
    if (!seat) throw new Error("They have left that seat.");
    return { table, seat };
  }
  const me = {
    ...caller,
    caller,
    email,
    try: <Input, Value>(command: Command<Input, Value>, input: Input, key: string = randomUUID()) =>
      command(services, caller, { ...input, key }),
    do: async <Input, Value>(command: Command<Input, Value>, input: Input) =>
      must(await me.try(command, input)),
    seatView: async () =>
      seated().then(({ table, seat }) => seatViewOf(table, seat, services.now())),
    async page() {
      const { table, seat } = await seated();
      const place = { channel: "story", from: undefined, now: services.now() } as const;
      return readTablePage(services.db, table, seat, place);
    },
    reader: async () => readerFor((await seated()).seat),
    /** The example of an offer of this type, with some of its fields changed. */
    async offered(type: string, fields: object = {}) {
      const { offers } = await me.seatView();
      const offer = offers.find((each) => each.type === type);
      if (!offer) throw new Error(`No ${type} among: ${offers.map((each) => each.type).join()}`);
      return { ...offer.example, ...fields };
    },
    move: async (type: string, fields: object = {}, body?: string) =>
      me.do(makeMove, { move: await me.offered(type, fields), body }),
    /** Answers the first of their turns from the rules with its first offer. False if none. */
    async answer() {
      const offer = (await me.seatView()).offers.find((each) => each.turnId);
      if (offer) await me.do(makeMove, { move: offer.example });
      return Boolean(offer);
    },
    /** The text of each entry on the page of a timeline. */
    async reads(channel: Channel = "story") {
      const { names } = await me.seatView();
      const { blocks } = await readTimeline(services.db, await me.reader(), channel);
      return blocks
        .flatMap((block) => block.entries)
        .map((entry) => (entry.post ? entry.post.text : phraseText(entry.fact.says, names)));
    },
  };
  return me;
}

export type Person = ReturnType<typeof person>;

/** A game in set-up, with Gil as its GM and Ana, Bo and Cy as its players. */
export async function newGame(services: Services, details: Partial<NewGame> = {}) {
  const user = await addUser(services.db, "Gil");
  const request = { ruleset: "curse", title: "The Long Night", name: "Gil", ...details };
  const { gameId, seatId } = must(await createGame(services, user.id, request));

  async function join(name: string, role: "player" | "spectator" = "player") {
    const { id: userId, email } = await addUser(services.db, name);
    const { token } = await addInvitation(
      services.db,
      { gameId, role, email: null },
      services.now(),
    );
    const joined = must(await joinGame(services, userId, { token, name }));
    return person(services, { ...joined, userId }, email);
  }

  const table = () => tableOf(services, gameId);
  return {
    gameId,
    gm: person(services, { gameId, seatId, userId: user.id }, user.email),
    ana: await join("Ana"),
    bo: await join("Bo"),
    cy: await join("Cy"),
    join,
    table,
    /** Every open turn, as "Ana: take the story on". */
    async waitsFor() {
      const now = await table();
      return now.turns
        .map((turn) => spell(now, [{ seat: turn.seatId }, ": ", ...turn.task]))
        .sort();
    },
  };
}

/** A game past set-up, in its first scene, with the spotlight on all three players. */
export async function gameInPlay(services: Services, details: Partial<NewGame> = {}) {
  const game = await newGame(services, details);
  const characters = [
    [game.ana, "Mara"],
    [game.bo, "Tobias"],
    [game.cy, "Wren"],
  ] as const;
  for (const [player, name] of characters) {
    const offer = (await player.seatView()).offers.find((each) => each.turnId);
    await player.do(makeMove, { move: { ...offer?.example, name } });
  }
  await game.gm.answer();
  // The first deal may turn up Jokers, whose turns would be in every test's way.
  for (const [player] of characters) {
    while ((await player.seatView()).offers.some(({ type }) => type === "table-joker")) {
      await player.move("table-joker");
    }
  }
  while (await game.gm.answer());
  const scene = await game.gm.do(openScene, { title: "The cellar", body: "The lamp gutters." });
  return { ...game, ...scene };
}

/** A game in which Ana has opened a conversation with the others about Ilse, a fallen NPC. */
export async function gameInMourning(services: Services) {
  const game = await gameInPlay(services);
  await game.gm.move("add-npc", { name: "Ilse" });
  await game.gm.move("record-death");
  await game.ana.move("remember");
  const threadId = (await game.table()).threads.find((thread) => thread.about)?.id ?? "";
  return { ...game, threadId };
}
