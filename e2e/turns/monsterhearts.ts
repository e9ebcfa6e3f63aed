import { randomUUID } from "node:crypto";
import { makeMove } from "@/lib/play/make-move";
import { pass } from "@/lib/play/pass";
import { openScene } from "@/lib/play/scenes";
import { newGame, type Person } from "@/tests/support/game";
import { must, type TestServices } from "@/tests/support/services";
import type { PreparedTurn } from "./turn";

/** Isolde, Teo, Odile and Dr Amory in a scene, with the spotlight on all three players. */
export async function heartsInPlay(services: TestServices) {
  const game = await newGame(services, { ruleset: "monsterhearts", title: "Low Water" });
  const { gm, ana, bo, cy } = game;
  const players = [ana, bo, cy];
  for (const [at, name] of ["Isolde", "Teo", "Odile"].entries()) {
    const offer = (await players[at]!.seatView()).offers[at]!;
    await players[at]!.do(makeMove, { move: { ...offer.example, name } });
  }
  await gm.move("add-npc", { name: "Dr Amory" });
  await gm.move("begin-play");
  for (const who of players) await who.move("put-off");
  while (await gm.answer());
  const body = "The party has spilled onto the slipway. Somebody has let the boats out.";
  await gm.do(openScene, { title: "The boathouse", body });

  const { characters } = await game.table();
  const id = (name: string) => characters.find((it) => it.name === name)!.id;
  const correct = (name: string, fields: object) =>
    gm.move("correct", { character: id(name), reason: "Last term", ...fields });
  return {
    ...game,
    id,
    correct,
    giveStrings: (by: string, on: string, amount: number) =>
      correct(by, { what: "strings", on: id(on), amount }),
    /** Makes a move whose dice show these faces. */
    async roll(who: Person, move: string, faces: number[], target?: string) {
      const loaded = { ...services, random: { below: () => faces.shift()! - 1 } };
      must(
        await makeMove(loaded, who.caller, {
          move: { type: "roll", move, target: target && id(target) },
          body: "“You let them out,” I say, loud enough for everyone.",
          key: randomUUID(),
        }),
      );
    },
    async passSpotlights() {
      for (const who of players) {
        const { turns } = await who.seatView();
        const turn = turns.find((it) => it.seatId === who.seatId && it.kind === "spotlight")!;
        await who.do(pass, { turnId: turn.id });
      }
    },
  };
}

// Each game below holds several decisions, none of which changes another.

async function beforeTheDice(services: TestServices): Promise<PreparedTurn[]> {
  const { gm, ana, bo, cy, id, ...game } = await heartsInPlay(services);
  await game.passSpotlights();
  await gm.move("ask-roll", { character: id("Teo"), move: "shut-down" });
  await game.giveStrings("Isolde", "Odile", 1);
  const hold = { by: id("Isolde"), on: id("Odile") };
  await ana.move("spend-string", { hold, use: "offer", favour: "Say that I was with you" });
  await game.correct("Isolde", { what: "harm", amount: 4 });
  return [
    {
      name: "asked roll",
      who: bo,
      task: /make a move/,
      tapFirst: "Dr Amory",
      button: "Roll: Shut Dr Amory Down",
    },
    { name: "favour", who: cy, task: /answer an offer/, button: "Do it, and mark experience" },
    { name: "dying", who: ana, task: /decide whether/, button: "Become your Darkest Self" },
  ];
}

async function onTheDice(services: TestServices): Promise<PreparedTurn[]> {
  const { ana, bo, cy, ...game } = await heartsInPlay(services);
  await game.passSpotlights();
  await game.giveStrings("Isolde", "Dr Amory", 4);
  await game.roll(ana, "shut-down", [2, 4], "Dr Amory");
  await game.giveStrings("Teo", "Odile", 5);
  await game.roll(cy, "turn-on", [6, 4], "Teo");
  return [
    { name: "Strings for", who: ana, task: /spend Strings/, button: "Let it stand" },
    { name: "Strings against", who: bo, task: /spend Strings/, button: "Let it stand" },
  ];
}

async function afterTheDice(services: TestServices): Promise<PreparedTurn[]> {
  const { ana, bo, cy, ...game } = await heartsInPlay(services);
  await game.passSpotlights();
  await game.correct("Isolde", { what: "add-condition", condition: "jealous" });
  await game.roll(ana, "hold-steady", [4, 4]);
  await game.giveStrings("Teo", "Dr Amory", 2);
  await game.roll(bo, "lash-out", [6, 6], "Dr Amory");
  await bo.move("pick");
  await game.roll(cy, "shut-down", [6, 6], "Dr Amory");
  await cy.move("pick", { options: [2] });
  return [
    { name: "pick", who: ana, task: /pick what comes/, button: "Choose this" },
    { name: "harm", who: bo, task: /say how hard/, button: "Deal 1 harm" },
    {
      name: "Condition",
      who: cy,
      task: /give Dr Amory/,
      words: "rattled",
      button: "Make it stick",
    },
  ];
}

async function otherEnds(services: TestServices): Promise<PreparedTurn[]> {
  const { gm, ana, bo, cy, id, ...game } = await heartsInPlay(services);
  await game.passSpotlights();
  await game.giveStrings("Isolde", "Dr Amory", 3);
  await game.roll(ana, "manipulate", [2, 2], "Dr Amory");
  await game.giveStrings("Teo", "Isolde", 1);
  await bo.move("spend-string", { hold: { by: id("Teo"), on: id("Isolde") }, use: "falter" });
  await game.roll(bo, "gaze", [1, 2]);
  await game.roll(cy, "turn-on", [6, 6], "Dr Amory");
  return [
    { name: "Hold Steady", who: ana, task: /Hold Steady/, button: "Roll: Hold Steady" },
    { name: "narrate", who: cy, task: /narrate how/, button: "Narrate" },
    { name: "miss", who: gm, task: /say what happens/, button: "Name the consequences, and ask" },
  ];
}

async function lateInTheSeason(services: TestServices): Promise<PreparedTurn[]> {
  const { gm, ana, bo, cy, id, ...game } = await heartsInPlay(services);
  await game.passSpotlights();
  await game.correct("Isolde", { what: "experience", amount: 25 });
  for (let bought = 0; bought < 5; bought++) await ana.move("advance");
  await game.correct("Isolde", { what: "experience", amount: 5 });
  await ana.move("season-advance", { moves: ["intervene", "call-out"] });
  await game.roll(bo, "lash-out", [6, 6], "Odile");
  await game.correct("Dr Amory", { what: "harm", amount: 4 });
  await game.giveStrings("Odile", "Isolde", 3);
  await game.giveStrings("Isolde", "Odile", 1);
  await gm.move("ask-roll", { character: id("Odile"), move: "shut-down", target: id("Isolde") });
  return [
    // Before the rolls, since a miss would give the MC a more urgent turn.
    { name: "dying NPC", who: gm, task: /decide whether Dr Amory/, button: "They live, for now" },
    {
      name: "Intervene",
      who: ana,
      task: /step in for Odile/,
      button: "Roll: Intervene against Teo",
    },
    { name: "limit on Strings", who: cy, task: /make a move/, button: "Roll: Shut Isolde Down" },
  ];
}

export async function prepare(services: TestServices): Promise<PreparedTurn[]> {
  const turns: PreparedTurn[] = [];
  for (const game of [beforeTheDice, onTheDice, afterTheDice, otherEnds, lateInTheSeason]) {
    turns.push(...(await game(services)));
  }
  return turns.map(({ name, who: { userId, gameId }, ...turn }) => ({
    ...turn,
    name: `Monsterhearts: ${name}`,
    who: { userId, gameId },
  }));
}
