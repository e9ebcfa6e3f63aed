import { expect, test } from "vitest";
import { ASKS } from "@/lib/rulesets/curse/setup/questions";
import { hidePost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { postOffice } from "./post-office";

const open = postOffice();

test("the recap is capped by count and by size", async () => {
  const { ana, bo, cy, mailFor, remind } = await open();
  for (let post = 1; post <= 25; post++) await bo.do(writePost, { body: `Post ${post}.` });
  const [short] = await mailFor(ana);
  expect(short!.text!.match(/Post \d+/g)).toHaveLength(20);
  expect(short!.text).toMatch(/\d+ more entries are at the table\.[^]*Post 6\.[^]*Post 25\./);

  for (let post = 1; post <= 6; post++)
    await cy.do(writePost, { body: `Tome ${post}. ${"夜 <& ".repeat(9000)}` });
  await remind(ana);
  const [long] = await mailFor(ana);
  expect(long!.text).toContain("Tome 6.");
  expect(long!.html).toContain("Tome 6.");
  expect(Buffer.byteLength(String(long!.html))).toBeLessThan(60_000);
});

test("card plays don't crowd the story out of a recap", async () => {
  const { gm, ana, bo, mailFor } = await open();
  const { character } = (await ana.seatView()).me;
  for (const attribute of ["focus", "stability", "stamina", "humanity"]) {
    await gm.move("call-challenge", { character, attribute, difficulty: 2 });
    while (await ana.answer());
  }
  expect((await mailFor(bo))[0]!.text).toMatch(/more entries are at the table[^]*The lamp gutters/);
});

test("a recap never shows a set-up answer without its question", async () => {
  const { gm, ana, bo, mailFor, remind } = await open();
  const answers = async () => {
    await remind(ana);
    const { text } = (await mailFor(ana)).at(-1)!;
    return Array.from(text!.matchAll(/(.*)\n\nGil:\nTo be discovered/g), ([, above]) => above);
  };
  await gm.move("call-challenge", { character: (await bo.seatView()).me.character, difficulty: 2 });
  expect(await answers()).toEqual(
    Object.values(ASKS).map((question) => `* The GM settles “${question}”`),
  );

  // Each new post moves the recap's cut by one entry, so that it falls on both halves of a pair.
  const counts = [];
  for (let post = 1; post <= 5; post++) {
    await bo.do(writePost, { body: `Post ${post}.` });
    const shown = await answers();
    for (const above of shown) expect(above).toContain("The GM settles");
    counts.push(shown.length);
  }
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(counts.at(-1)).toBeLessThan(Object.keys(ASKS).length);
});

test("a recap says that a quote was removed, and has none of its words", async () => {
  const { gm, ana, bo, cy, mailFor } = await open();
  const words = "The ferryman keeps a second ledger under the stairs.";
  const { entryId } = await bo.do(writePost, { body: words });
  await cy.do(writePost, { body: `[quote=Bo]${words}[/quote]I knew it.` });
  await gm.do(hidePost, { entryId, isHidden: true });
  const [mail] = await mailFor(ana);
  for (const part of [mail!.text, mail!.html]) {
    expect(part).toContain("This quote was removed.");
    expect(part).toContain("I knew it.");
    expect(part).not.toContain("ledger");
  }
});
