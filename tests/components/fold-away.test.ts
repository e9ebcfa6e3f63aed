import { expect, test } from "vitest";
import type { BlockData, EntryData, ThreadData } from "@/components/timeline/block-data";
import { firstReplies, foldAway } from "@/components/timeline/fold-away";
import { fromRows, toRows } from "@/components/timeline/rows";
import type { Gap } from "@/lib/timeline/page-rows";

/** A number is a post, "m" starts a mechanic and "o" an outcome. A "*" marks one as unread. */
function blockOf(text: string, thread?: Partial<ThreadData>): BlockData {
  const entries = text.split(" ").map((word) => {
    const id = word.replace("*", "");
    const weight = { m: "mechanic", o: "outcome" }[id[0]!];
    const entry = weight ? { id, weight } : { id, html: `<p>${id}</p>` };
    return { ...entry, isUnread: word.endsWith("*") || undefined } as EntryData;
  });
  return { entries, thread: thread as ThreadData };
}

function fold(block: BlockData, kept: string[] = [], gaps: Gap[] = []) {
  const page = foldAway({ blocks: [block], gaps }, kept);
  const folded = page.blocks[0]!;
  return { ...folded, gaps: page.gaps, shown: folded.entries.map(({ id }) => id).join(" ") };
}

const LONG = "0 1 2 3 4 5 6 7 8 9 10 11 12";

test.each([
  ["a short exchange is whole", "0 1 2 3 4 5 6 7 8 9", [], "0 1 2 3 4 5 6 7 8 9"],
  ["a long one shows its newest", LONG, [], "0 8 9 10 11 12"],
  ["and all from the first unread", LONG.replace("6", "6*"), [], "0 6 7 8 9 10 11 12"],
  ["and all from a linked reply", LONG, ["7"], "0 7 8 9 10 11 12"],
  ["and all of it once asked", LONG, ["1"], LONG],
])("%s", (_title, entries, kept, shown) => {
  expect(fold(blockOf(entries), kept).shown).toBe(shown);
});

test("new replies don't fold away those in sight", () => {
  const first = foldAway({ blocks: [blockOf(LONG)], gaps: [] }, []).blocks;
  expect(first[0]!.older).toEqual({ id: "1", posts: 7 });
  expect(fold(blockOf(`${LONG} 13 14`), firstReplies(first)).shown).toBe("0 8 9 10 11 12 13 14");
});

test("a gap is folded away with its neighbours, unless it has unread posts", () => {
  const gap = { after: "6", isInside: true, later: "a", earlier: "b", unread: null };
  expect(fold(blockOf(LONG), [], [gap])).toMatchObject({ gaps: [], older: { posts: undefined } });
  const unread = { ...gap, unread: "a" };
  expect(fold(blockOf(LONG), [], [unread])).toMatchObject({
    gaps: [unread],
    shown: "0 6 7 8 9 10 11 12",
  });
});

test("only a closed thread's card play waits to be opened, and never what is unread", () => {
  const entries = "m0 1 m2 m3 m4* o5";
  const whole = "m0 1 m2 m3 m4 o5";
  expect(fold(blockOf(entries, { isClosed: true }))).toMatchObject({
    shown: "m0 1 m4 o5",
    thread: { play: { id: "m2", isAway: true } },
  });
  expect(fold(blockOf(entries, { isClosed: true }), ["m3"]).shown).toBe(whole);
  expect(fold(blockOf(entries, { isClosed: false })).shown).toBe(whole);
  expect(fold(blockOf(entries, { isClosed: true, isConversation: true })).shown).toBe(whole);
});

test("blocks come back whole from their rows", () => {
  const blocks = [blockOf("0* 1"), blockOf("m2 3* o4*", { id: "thread" }), blockOf("o5")];
  expect(fromRows(JSON.parse(JSON.stringify(toRows(blocks))))).toEqual(blocks);
});
