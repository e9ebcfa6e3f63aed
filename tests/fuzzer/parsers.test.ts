import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { searchPosts } from "@/lib/timeline/search/search";
import { writePost } from "@/lib/timeline/write-post";
import { jumble, pattern, stretched } from "@/scripts/fuzzer/inputs";
import { PARSERS } from "@/scripts/fuzzer/parsers";
import { SEARCH } from "@/scripts/fuzzer/pieces";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { must, testServices } from "../support/services";

const db = await testDatabase();

test.each(PARSERS)("the $name parser answers whatever it is given", async ({ pieces, read }) => {
  const random = seededRandom(2012);
  const inputs = [
    ...Array.from({ length: 300 }, () => jumble(random, pieces, 40)),
    ...Array.from({ length: 10 }, () => stretched(pattern(random, pieces), 4000)),
  ];
  for (const text of inputs) {
    await expect((async () => read(text))(), JSON.stringify(text)).resolves.toBeDefined();
  }
});

test("any search reaches the database as text", async () => {
  const { ana } = await gameInPlay(testServices(db));
  await ana.do(writePost, { body: "A word about a lamp." });
  const [reader, random] = [await ana.reader(), seededRandom(2012)];
  let found = 0;
  for (let run = 0; run < 150; run++) {
    const query = jumble(random, SEARCH, 8, 1);
    found += must(await searchPosts(db, reader, { query })).hits.length;
  }
  expect(found).toBeGreaterThan(0);
});
