import { expect, test } from "vitest";
import { createReading } from "@/components/timeline/reading";
import { refuse } from "@/lib/platform/result";

/** An open page with the unread entries a, b and c. */
function openPage() {
  const server = { isUp: true, got: [] as unknown[] };
  const reading = createReading(async (marking) => {
    if (!server.isUp) return refuse("unavailable", "No answer.");
    server.got.push(marking);
    return null;
  });
  const show = (unread: string, all = "abc") =>
    reading.show([...all].map((id) => ({ id, isUnread: unread.includes(id) })));
  show("abc");
  /** Looks several times at a screen that shows the starts of some entries and the ends of some. */
  async function look(times: number, starts: string, ends = starts) {
    for (let time = 0; time < times; time++) {
      reading.look((id) => [starts.includes(id), ends.includes(id)]);
      await new Promise((resolve) => setImmediate(resolve));
    }
  }
  return { server, reading, show, look };
}

test("an entry that flies past is not seen, however often it does", async () => {
  const { server, reading, look } = openPage();
  for (const onScreen of "abab") await look(3, onScreen);
  await look(10, "c");
  expect(server.got).toEqual([["c"]]);
  expect(reading.waiting()).toEqual(["a", "b"]);
});

test("a long post is seen once both its ends have been", async () => {
  const { server, look } = openPage();
  await look(10, "", "a");
  expect(server.got).toEqual([]);
  await look(10, "a", "");
  expect(server.got).toEqual([["a"]]);
});

test("what was seen offline is saved later", async () => {
  const { server, look } = openPage();
  server.isUp = false;
  await look(10, "a");
  server.isUp = true;
  await look(60, "");
  expect(server.got).toEqual([["a"]]);
});

test("what is set back stays unread while in view, until the reader goes to it", async () => {
  const { server, reading, show, look } = openPage();
  await look(4, "ab");
  await reading.markUnreadFrom("b");
  show("bcd", "abcd");
  await look(20, "abcd");
  expect(server.got).toEqual([["a", "b"], { unreadFrom: "b" }, ["d"]]);
  reading.resume();
  await look(10, "b");
  expect(server.got.at(-1)).toEqual(["b"]);
});

test("what another device sets back stays unread too", async () => {
  const { server, reading, show, look } = openPage();
  show("");
  show("bc");
  await look(20, "abc");
  expect(server.got).toEqual([]);
  expect(reading.waiting()).toEqual(["b", "c"]);
});
