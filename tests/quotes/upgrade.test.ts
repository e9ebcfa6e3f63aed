import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { claimAward } from "@/lib/awards/claim";
import { tick } from "@/lib/pace/tick";
import { readHistories } from "@/lib/play/histories";
import { pinSceneNote } from "@/lib/play/scene-notes";
import { hidePost, retractPost } from "@/lib/timeline/revise-post";
import { searchPosts } from "@/lib/timeline/search/search";
import { upgradeProse } from "@/lib/timeline/upgrade-prose";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInMourning, gameInPlay, type Person } from "../support/game";
import { must, testServices } from "../support/services";
import { publish, REMOVED, shown, stored, WORDS } from "./support";

const db = await testDatabase();
const services = testServices(db);
const PRIVATE = "This quotes a private post. Its readers can open the source.";

/** Writes a post with the columns that the first release knew, and no others. */
async function released(
  who: Person,
  body: string,
  { audience = ["table"], html = `<p>${body}</p>`, threadId = null as string | null } = {},
) {
  const [postId, entryId, { memberId }] = [randomUUID(), randomUUID(), await who.reader()];
  await sql`
    with game as (
      update games set last_entry = last_entry + 1 where id = ${who.gameId} returning last_entry),
    post as (
      insert into posts (id, game_id, member_id, body, html, text, created_at)
      values (${postId}, ${who.gameId}, ${memberId}, ${body}, ${html}, ${body}, now()))
    insert into entries
      (id, game_id, seq, position, channel, audience, scene_id, thread_id, post_id, created_at)
    select ${entryId}, ${who.gameId}, last_entry, last_entry, 'story', ${audience}::text[],
      (select id from scenes where game_id = ${who.gameId}), ${threadId}, ${postId}, now()
    from game`.execute(db);
  return { postId, entryId };
}

test("stored prose keeps its words and gains the fixes, with no mail, mark or broken claim", async () => {
  const { gm, ana, bo, gameId, sceneId, threadId } = await gameInMourning(services);
  const slip = "Ilse kept bees. @Wren, @Old Name, ||he is her brother";
  const html = '<p><span class="mention">@Old Name</span></p>';
  const post = await released(ana, slip, { html, threadId });
  await ana.do(claimAward, { postId: post.postId, sentences: ["Ilse kept bees."] });
  const hebrew = await released(bo, "מי שם?");
  await gm.do(pinSceneNote, { sceneId, note: "Soon." });
  await sql`update scene_notes set body = '||Soon.', html = '<p>||Soon.</p>'`.execute(db);
  await sql`update characters set history = '||Rich.', history_html = '<p>||Rich.</p>'
    where game_id = ${gameId} and name = 'Mara'`.execute(db);
  const mail = () => db.selectFrom("outbox").selectAll().orderBy("id").execute();
  const [queued, { claims }] = [await mail(), await shown(services, bo, post)];

  expect(await upgradeProse(db)).toBe(4);
  expect(await upgradeProse(db)).toBe(0);
  const after = await shown(services, bo, post);
  expect(after).toMatchObject({ body: slip, isEdited: false, claims });
  expect(after.text).toBe("Ilse kept bees. @Wren, @Old Name, [Spoiler]");
  expect(after.html).toContain('<span class="mention">@Old Name</span>');
  expect((await shown(services, bo, hebrew)).html).toBe('<p dir="rtl">מי שם?</p>');
  expect(must(await searchPosts(db, await bo.reader(), { query: "brother" })).hits).toHaveLength(1);
  const covered = '<span class="spoiler" tabindex="0">';
  expect(Object.values(await readHistories(db, gameId))).toContain(`<p>${covered}Rich.</span></p>`);
  expect((await bo.page()).catchUp.notes[0]?.html).toBe(`<p>${covered}Soon.</span></p>`);
  expect(await mail()).toEqual(queued);
});

test("stored quotes find their sources, and until then the public book prints none", async () => {
  const { gm, ana, bo, cy } = await gameInPlay(services);
  await released(bo, WORDS);
  await released(cy, "Wren hums an old tune to herself.");
  const hidden = await released(cy, "Something that the table had better not read.");
  const hearers = [await ana.reader(), await cy.reader()].map((it) => `member:${it.memberId}`);
  const whisper = await released(cy, "It's Bo.", { audience: ["gm", ...hearers] });
  const post = await released(
    ana,
    `> ${WORDS}\n\n[quote=Cy]Wren hums[/quote]\n> Something that the table had better not read.\n\n[quote=Cy]It's Bo.[/quote]Mara shrugs.`,
  );
  await sql`update posts set hidden_at = now() where id = ${hidden.postId}`.execute(db);
  const { formats } = await publish(services, gm, [ana, cy]);
  async function expectSafe(hums: number) {
    for (const [format, text] of await formats()) {
      expect(text, format).toContain("Mara shrugs.");
      expect(text, format).not.toMatch(/marigolds|better not|s Bo\./);
      expect(text.match(/Wren hums/g), format).toHaveLength(hums);
    }
  }
  await expectSafe(1);
  await upgradeProse(db);
  await expectSafe(2);
  expect((await shown(services, bo, post)).text).toBe(
    `> ${WORDS}\n\n> Cy:\n> Wren hums\n\n> ${REMOVED}\n\n> ${PRIVATE}\n\nMara shrugs.`,
  );
  // Those who heard the whisper can follow the link. It names nobody.
  expect((await shown(services, bo, post)).html).toMatch(
    new RegExp(`/posts/${whisper.entryId}"[^>]*>Source</a></p>\\s*<p><em>${PRIVATE}`),
  );
  await gm.do(hidePost, { entryId: hidden.entryId, isHidden: false });
  expect((await shown(services, bo, post)).text).toContain("better not");
});

test("a retraction reaches a quote that has not been upgraded yet", async () => {
  const { ana, bo, gameId } = await gameInPlay(services);
  const source = await released(bo, WORDS);
  await released(ana, `[quote=Bo]${WORDS}[/quote]`);
  await bo.do(retractPost, { entryId: source.entryId });
  expect(await stored(services, gameId)).not.toContain("marigolds");
});

test("the tick catches up with what an older instance edits and retracts", async () => {
  const { gm, ana, bo, gameId } = await gameInPlay(services);
  const source = await bo.do(writePost, { body: WORDS });
  const post = await ana.do(writePost, { body: `> ${WORDS}\n\nMara shrugs.` });
  const { formats } = await publish(services, gm, [ana, bo]);
  await sql`update posts set body = '', html = '', text = '', retracted_at = now()
    where id = ${source.postId}`.execute(db);
  for (const [format, text] of await formats()) expect(text, format).not.toContain("marigolds");
  await sql`update posts set body = replace(body, 'shrugs', 'nods') where id = ${post.postId}`.execute(
    db,
  );

  expect((await tick(services)).upgraded).toBe(2);
  expect((await shown(services, bo, post)).text).toBe(`> ${REMOVED}\n\nMara nods.`);
  expect(await stored(services, gameId)).not.toContain("marigolds");
});

test("an upgrade that runs out of time goes on from where it stopped", async () => {
  const { ana } = await gameInPlay(services);
  await sql`
    insert into posts (id, game_id, member_id, body, html, text, created_at)
    select gen_random_uuid(), ${ana.gameId}, ${(await ana.reader()).memberId}, 'A.', '', '', now()
    from generate_series(1, 230)`.execute(db);
  let batches = 1;
  expect(await upgradeProse(db, () => batches-- > 0)).toBe(200);
  expect(await upgradeProse(db)).toBe(30);

  await sql`update posts set prose_version = 0 where body = 'A.'`.execute(db);
  const progress: string[] = [];
  await upgradeProse(db, undefined, (done, total) => progress.push(`${done} of ${total}`));
  expect(progress).toEqual(["0 of 230", "200 of 230"]);
});
