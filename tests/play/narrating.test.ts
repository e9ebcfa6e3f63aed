import { expect, test } from "vitest";
import { makeMove } from "@/lib/play/make-move";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";

const db = await testDatabase();

/** With this deal Mara survives a Removal Challenge, Tobias doesn't, and Bo has both to tell. */
const SEED = 13;

async function afterADeath() {
  const game = await gameInPlay(testServices(db, {}, SEED));
  const { gm, ana, bo } = game;
  const { characters } = await game.table();
  const pair = ["Mara", "Tobias"].map((name) => characters.find((it) => it.name === name)!.id);
  for (const attribute of ["focus", "stamina", "humanity"]) {
    for (const character of pair) {
      await gm.move("call-challenge", { character, attribute, difficulty: 2 });
    }
    while ((await ana.answer()) || (await bo.answer()) || (await gm.answer()));
  }
  await gm.move("open-removal");
  const isOpen = async () => ((await game.table()).state as CurseState).removal;
  while ((await isOpen()) && ((await gm.answer()) || (await ana.answer()) || (await bo.answer())));

  /** Answers Bo's next narration, and returns the name that it is posted under. */
  async function narrate(voice?: string) {
    await bo.do(makeMove, { move: await bo.offered("narrate"), body: "So it goes.", voice });
    const { characterId } = await db
      .selectFrom("entries")
      .innerJoin("posts", "posts.id", "entries.postId")
      .select("characterId")
      .where("entries.gameId", "=", game.gameId)
      .orderBy("seq", "desc")
      .executeTakeFirstOrThrow();
    return (await bo.seatView()).names.characters[characterId ?? ""] ?? "the narrator";
  }
  return { bo, narrate };
}

test("a death is told before the next character is made, and never in that one's voice", async () => {
  const { bo, narrate } = await afterADeath();
  const his = (await bo.seatView()).turns.filter(({ seatId }) => seatId === bo.seatId);
  expect(his.slice(0, 3).map(({ kind }) => kind)).toEqual(["narrate", "narrate", "spotlight"]);

  await bo.move("make-character", { name: "Ilse" });
  expect([await narrate(), await narrate()]).toEqual(["the narrator", "Tobias"]);
});

test("a narration keeps a voice that its writer has named", async () => {
  const { bo, narrate } = await afterADeath();
  await bo.move("make-character", { name: "Ilse" });
  const ilse = (await bo.seatView()).me.character!;
  expect([await narrate(ilse), await narrate("narrator")]).toEqual(["Ilse", "the narrator"]);
});
