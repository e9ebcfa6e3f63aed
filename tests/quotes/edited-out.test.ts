import { expect, test } from "vitest";
import { editPost, hidePost, retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";
import { publish, REMOVED, shown, stored, WORDS } from "./support";

const db = await testDatabase();
const services = testServices(db);

test("words that were edited out of a whisper still can't be quoted to the table", async () => {
  const { gm, ana, bo, cy, gameId } = await gameInPlay(services);
  const whisperTo = [ana.seatId];
  const long = await bo.do(writePost, { body: `Listen. ${WORDS} Tell nobody.`, whisperTo });
  const short = await bo.do(writePost, { body: "It's Wren.", whisperTo });
  for (const body of ["Listen. Tell nobody.", "Forget it."]) {
    for (const { entryId } of [long, short]) await bo.do(editPost, { entryId, body });
  }
  expect(await stored(services, gameId)).not.toContain("marigolds");
  // The latest posts are compared anyway, so these two must be found some other way.
  for (let n = 0; n < 11; n++) await gm.do(writePost, { body: `Rain, ${n}.` });

  for (const body of [`> ${WORDS}`, "> by the well have all turned", "> It's Wren."]) {
    expect(await ana.try(writePost, { body }), body).toMatchObject({
      message: expect.stringContaining("quotes a whisper"),
    });
  }
  await ana.do(writePost, { body: `> ${WORDS}`, whisperTo: [bo.seatId] });
  // A refusal would confirm a guess by someone who never heard it.
  await cy.do(writePost, { body: `> ${WORDS}` });
});

test("a quote of words that were edited out follows their post, until a retraction forgets them", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  const { entryId, postId } = await bo.do(writePost, { body: WORDS });
  await bo.do(editPost, { entryId, body: "Tobias says nothing." });
  const post = await ana.do(writePost, { body: `> ${WORDS}\n\nMara shrugs.` });
  expect((await shown(services, gm, post)).text).toContain(WORDS);
  const { formats } = await publish(services, gm, [ana]);
  for (const [format, text] of await formats()) {
    expect(text, format).toContain("Mara shrugs.");
    expect(text, format).not.toContain("marigolds");
  }
  await gm.do(hidePost, { entryId, isHidden: true });
  expect((await shown(services, gm, post)).text).toBe(`> ${REMOVED}\n\nMara shrugs.`);

  await bo.do(retractPost, { entryId });
  const row = db.selectFrom("posts").select("formerSums").where("id", "=", postId);
  expect(await row.execute()).toEqual([{ formerSums: [] }]);
});
