import { describe, expect, test } from "vitest";
import { playPrepared } from "@/lib/desk/play";
import { seededRandom } from "@/lib/engine/random";
import { offerFor } from "@/lib/engine/starter";
import { step } from "@/lib/engine/step";
import { readPitch } from "@/lib/pitch/read-pitch";
import { MAX_PITCH_PART } from "@/lib/pitch/words";
import { makeMove } from "@/lib/play/make-move";
import type { State } from "@/lib/rulesets/monsterhearts/core/state";
import { takeReadyMade } from "@/lib/starters/take-ready-made";
import { testDatabase } from "../support/database";
import type { Person } from "../support/game";
import { testServices } from "../support/services";
import { starterGame, STARTERS } from "./support";

const services = testServices(await testDatabase(), { VIGIL_WRITES_PER_MINUTE: "1000" });

type Game = Awaited<ReturnType<typeof starterGame>>;

async function takeFirst(player: Person) {
  const [first] = (await player.seatView()).readyMade!;
  await player.do(takeReadyMade, { name: first!.name });
}

/** Answers every turn from the rules by its safe default, and replaces the dead. */
async function settle(game: Game, people: Person[]) {
  for (;;) {
    const { ruleset, state } = await game.table();
    const [turn] = ruleset.turns(state);
    if (!turn) return;
    const who = people.find(({ seatId }) => seatId === turn.seat)!;
    await (turn.kind === "character" ? takeFirst(who) : who.do(makeMove, { move: turn.default }));
  }
}

test("there are three stories for curse the darkness, and two for Monsterhearts", () => {
  expect(STARTERS.map(({ ruleset }) => ruleset[0]).join("")).toBe("cccmm");
  expect(new Set(STARTERS.map(({ id }) => id)).size).toBe(5);
});

describe.each(STARTERS)("$title", (starter) => {
  test("every ready-made character is legal, and the pitch fits its form", async () => {
    const game = await starterGame(services, starter.id);
    const { seatId: seat } = await game.join("Ana");
    const table = await game.table();
    const { ruleset, state } = table;
    for (const each of starter.readyMade) {
      const { example } = offerFor(ruleset.choices(state, seat), each)!;
      const move = ruleset.moves.parse({ ...example, ...each.move });
      const made = step(ruleset, state, { seat, by: "self" }, move, seededRandom(1));
      expect(made.ok || made.refusal, each.name).toBe(true);
    }
    expect(new Set(starter.readyMade.map(({ name }) => name)).size).toBeGreaterThanOrEqual(8);
    const { words } = await readPitch(services.db, table);
    expect(words).toMatchObject(starter.premise);
    expect(words.setting.length).toBeLessThan(MAX_PITCH_PART);
  });

  test("it plays into its first scene, and through all that is on the desk", async () => {
    const game = await starterGame(services, starter.id);
    const { gm } = game;
    const [ana, bo] = [await game.join("Ana"), await game.join("Bo")];
    const people = [gm, ana, bo];

    const hidden = starter.desk.filter(({ kind }) => kind === "npc").map(({ title }) => title);
    const seen = JSON.stringify([await ana.seatView(), await ana.page()]);
    for (const { title } of starter.known) expect(seen).toContain(title);
    for (const { notes } of [...starter.known, ...starter.desk]) {
      expect(seen).not.toContain(notes!.slice(0, 30));
    }
    expect(Object.values((await ana.seatView()).names.characters)).not.toContain(hidden[0]);

    await settle(game, people);
    expect((await game.table()).game.phase).toBe("play");
    const lined = (await game.desk()).filter(({ isPlayed }) => !isPlayed);
    expect(lined.map(({ content }) => content.title)).toEqual(starter.desk.map((it) => it.title));
    expect(lined[0]?.kind).toBe("scene");

    for (const { id: itemId, content } of lined) {
      const { scenes } = await gm.seatView();
      // A move falls on everyone who is ready for it, as its form suggests.
      const { offer } = (await game.desk()).find(({ id }) => id === itemId)!;
      const answers = offer && "example" in offer ? { ...offer.example } : {};
      const closes = scenes.map(({ id }) => id);
      await gm.do(playPrepared, { itemId, closes, answers });
      const { names } = await ana.seatView();
      const shown = [...(await ana.reads()), ...Object.values(names.characters)].join("\n");
      expect(shown).toContain(
        hidden.includes(content.title) ? content.title : content.body.slice(0, 25),
      );
      await settle(game, people);
    }
    expect((await game.desk()).filter(({ isPlayed }) => !isPlayed)).toEqual([]);
  });
});

test.each(["the-ninth-chair", "closed-for-the-season"])(
  "%s has its Threats and town",
  async (id) => {
    const { state, characters } = await (await starterGame(services, id)).table();
    const { secrets, places } = state as State;
    expect([secrets.menaces.length, secrets.threats.length, places.length]).toEqual([1, 2, 6]);
    const behind = secrets.threats.flatMap(({ npcs }) => npcs);
    expect(characters.map((it) => it.id)).toEqual(expect.arrayContaining(behind));
  },
);
