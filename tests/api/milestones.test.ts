import { expect, test } from "vitest";
import { answer } from "@/bench/moves";
import { seededRandom } from "@/lib/engine/random";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";
import { scriptFor, type Json } from "./client";

const db = await testDatabase();

type Script = Awaited<ReturnType<typeof scriptFor>>;

async function scripted() {
  const services = testServices(db);
  const game = await gameInPlay(services);
  const [gm, ana, bo, cy] = [
    await scriptFor(services, game.gm),
    await scriptFor(services, game.ana),
    await scriptFor(services, game.bo),
    await scriptFor(services, game.cy),
  ];
  return { game, gm, ana, bo, cy };
}

/** Sends the first answer to each turn from the rules. Gives "kind: every answer" for each turn. */
async function takeFirstAnswers(script: Script) {
  const answered: string[] = [];
  let { json } = await script.get();
  for (;;) {
    const answers = json.choices.filter(({ turnId, rule }: Json) => turnId && rule);
    if (answers.length === 0) return answered;
    const { turnId, example } = answers[0];
    const { kind } = json.turns.find(({ id }: Json) => id === turnId);
    const types = answers.flatMap((it: Json) => (it.turnId === turnId ? [it.type] : []));
    answered.push(`${kind}: ${types.join(" ")}`);
    const sent = await script.post("/moves", { move: example });
    expect(sent.status).toBe(200);
    json = sent.json;
  }
}

test("a bot that takes first answers neither lights its candle nor ends the story", async () => {
  const { game, gm, ana } = await scripted();
  await game.gm.move("correct-player", { seat: game.ana.seatId, memory: 5 });
  expect(await takeFirstAnswers(ana)).toEqual(["candle: put-off light-candle"]);

  for (const player of [game.ana, game.bo, game.cy]) await player.move("curse-darkness");
  // The benchmark's bot reads the rules' own offers, and its games must never end.
  expect(answer(await game.table(), seededRandom(1))?.move.type).toBe("put-off");
  expect(await takeFirstAnswers(gm)).toEqual(["ending: put-off end-story"]);
  expect((await gm.get()).json.phase).toBe("play");
});

test("the suggested line-up fills the Banks, and such a bot opens no Removal Challenge", async () => {
  const { gm, ana, bo, cy } = await scripted();
  const call = (await gm.get()).json.choices.find(({ type }: Json) => type === "challenge-group");
  expect([call.example.steps.length, call.suggested.steps.length]).toEqual([1, 3]);
  await gm.post("/moves", { move: call.suggested });
  // A Scope claimed for an extra card waits for the GM, so it can take several rounds.
  const answered: string[] = [];
  for (let before = -1; before < answered.length;) {
    before = answered.length;
    for (const script of [ana, bo, cy, gm]) answered.push(...(await takeFirstAnswers(script)));
  }
  expect(answered).toContain("danger: put-off open-removal");
  expect((await gm.get()).json.view.removal).toBeNull();
});
