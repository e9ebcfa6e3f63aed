import type { Offer } from "@/lib/engine/offer";
import type { Services } from "@/lib/platform/services";
import { makeMove } from "@/lib/play/make-move";
import { openScene } from "@/lib/play/scenes";
import type { View } from "@/lib/rulesets/monsterhearts/view";
import { newGame, type Person } from "@/tests/support/game";
import { countWaits, type Game, type Script, type Wait } from "./count";
import type { Scenario } from "./scripts";

/** The basic moves that can be aimed at a player's character. */
const MOVES = ["turn-on", "shut-down", "lash-out", "run-away"];
const STRINGS_EACH = 3;

async function heartsInPlay(services: Services): Promise<Game> {
  const game = await newGame(services, { ruleset: "monsterhearts" });
  for (const [at, who] of [game.ana, game.bo, game.cy].entries()) {
    await who.move("make-character", { name: `Student ${at + 1}` });
  }
  await game.gm.move("begin-play");
  const scene = await game.gm.do(openScene, { title: "The boathouse", body: "The music stops." });
  return { ...game, ...scene };
}

function preselected(offers: Offer[]): object {
  const [offer] = offers;
  if (!offer) throw new Error("A turn has no offer.");
  return offer.suggested ?? offer.example;
}

/** Whoever is asked for Strings spends the fewest that change the band, which is the longest fight. */
const fight: Script = async (turn, offers, who) => {
  if (turn.kind !== "strings") return preselected(offers);
  const { rolls } = (await who.seatView()).view as View;
  const spends = rolls.flatMap((roll) => roll.spends);
  const strings = spends.findIndex(({ band }) => band !== spends[0]?.band);
  return { ...preselected(offers), strings: Math.max(0, strings) };
};

/** Ana aims a move at Bo, with the limit on Strings that her form preselects. */
async function contest(game: Game, move: string, order: Person[]): Promise<Wait[]> {
  const { gm, ana, bo } = game;
  const [roller, target] = await Promise.all(
    [ana, bo].map(async (who) => (await who.seatView()).me.character),
  );
  for (const [character, on] of [
    [roller, target],
    [target, roller],
  ]) {
    await gm.move("correct", { character, what: "strings", on, amount: STRINGS_EACH });
  }
  const offers = (await ana.seatView()).offers.filter(({ type }) => type === "roll");
  await ana.do(makeMove, { move: { ...preselected(offers), move, target } });
  return countWaits(game, order, fight, ana);
}

/** Plays each move once. A table counts as its slowest roll. */
const slowestRoll: Scenario = async (_services, game, order) => {
  const rolls: Wait[][] = [];
  for (const move of MOVES) rolls.push(await contest(game, move, order));
  return rolls.reduce((a, b) => (b.length > a.length ? b : a));
};

export const contestedRoll = Object.assign(slowestRoll, { newTable: heartsInPlay });
