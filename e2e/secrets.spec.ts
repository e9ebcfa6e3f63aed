import { expect, test, type Browser } from "@playwright/test";
import {
  BOOKS,
  containing,
  crawl,
  deskParts,
  everyPart,
  expectSecretsKept,
  mailTo,
  readable,
  type Received,
} from "./support/crawl";
import { isCommand, isRead } from "./support/faults";
import { MARKER_PREFIX, VIEWERS, type Viewer } from "./support/markers";
import { DESK, ready } from "./support/people";
import { pushesTo, startPreparedWithPush } from "./support/push";
import { plantSecrets } from "./support/secrets";
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";
import { send } from "./support/table";

const site = siteForSpec(() => startPreparedWithPush(plantSecrets));
const received = new Map<Viewer, Received[]>();

test.describe.configure({ mode: "serial" });
closeTabsAfterEachTest();

/** Sends one message in table talk, and copies that request to send any command as the page would. */
async function commandSender(browser: Browser, viewer: Exclude<Viewer, "public">) {
  const { gameId, people } = site.prepared;
  const { seatId } = people[viewer];
  const { page } = await site.browserOf(browser, people[viewer], DESK);
  const reading = page.waitForRequest(isRead);
  await page.goto(`${site.vigil.url}/games/${gameId}?tab=talk`);
  await ready(page);
  const main = page.getByRole("main");
  await main.getByRole("textbox", { name: "Say something to the table" }).fill("Hello.");
  const sending = page.waitForRequest(isCommand);
  await send(main, "Send");
  const sent = await sending;
  const read = await reading;
  const { request } = page.context();
  await page.close();

  // A page that holds nothing and has every fold open, so that it is sent all there is.
  const showing = {
    held: "",
    wanted: [
      ...everyPart([people.ana.seatId, ...site.prepared.characters.slice(0, 2)]),
      ...deskParts(site.prepared.deskIds),
    ],
    place: { channel: "story", kept: [] },
  };

  /** Asks for a timeline as an open table would, with the hidden entries named. */
  async function update(channel: string): Promise<Received> {
    const { entryIds, firstEntryId } = site.prepared;
    const place = { channel, from: firstEntryId, kept: entryIds };
    const response = await request.post(read.url(), {
      headers: { ...read.headers(), origin: site.vigil.url },
      data: JSON.stringify([{ gameId, seatId, showing: { ...showing, place } }]),
    });
    const text = readable(await response.body());
    expect(text, channel).toContain('"patch":');
    return { by: "update", from: channel, text };
  }

  async function command(name: string, input: object): Promise<Received> {
    const envelope = {
      gameId,
      seatId,
      command: name,
      request: { ...input, key: crypto.randomUUID() },
    };
    const headers = { ...sent.headers(), origin: site.vigil.url };
    const response = await request.post(sent.url(), {
      headers,
      data: JSON.stringify([envelope, showing]),
    });
    expect(response.status(), name).toBe(200);
    return { by: "action", from: name, text: readable(await response.body()) };
  }
  return { request, command, update };
}

async function asMember(browser: Browser, viewer: Exclude<Viewer, "public">) {
  const { request, command, update } = await commandSender(browser, viewer);
  const [entryId] = site.prepared.entryIds;
  return [
    await command("writeTalk", { channel: "talk", body: "Again." }),
    await command("writeReply", { entryId, body: "Who?" }),
    await command("makeMove", { move: { type: "seal-cards", turn: "" } }),
    ...(await Promise.all(["story", "talk", "huddle"].map(update))),
    ...(await crawl(site, request, viewer)),
  ];
}

test("the listener recovers a draft that quotes a retracted whisper", async ({ browser }) => {
  const { gameId, people } = site.prepared;
  const { page } = await site.browserOf(browser, people.bo, DESK);
  await page.goto(`${site.vigil.url}/games/${gameId}`);
  await ready(page);
  await expect(page.getByText("This quote was removed.")).toHaveCount(2);
  await expect(page.locator(".attribution").getByRole("link", { name: "Tobias:" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Add to my next post" })).toHaveCount(0);
  const saved = page.waitForResponse(
    (response) => response.url().includes("/drafts") && response.request().method() !== "GET",
  );
  await page.getByRole("button", { name: "Keep in my notes" }).click();
  await saved;
  await expect(page.locator("#write-story")).toHaveValue("");
});

test("everyone gathers all that Vigil will send them", async ({ browser, request }) => {
  const { people } = site.prepared;
  for (const viewer of VIEWERS) {
    const all =
      viewer === "public" ? await crawl(site, request, viewer) : await asMember(browser, viewer);
    received.set(viewer, all);
  }
  for (const [viewer, { email }] of Object.entries(people)) {
    await site.smtp.waitFor(({ recipients }) => recipients.includes(email));
    received
      .get(viewer as Viewer)
      ?.push(...mailTo(site.smtp, email), ...pushesTo(site.push, viewer));
  }
  expect(site.vigil.output()).not.toContain(MARKER_PREFIX);
});

test("each secret reaches all of its audience, and nobody else", () => {
  expectSecretsKept(site.prepared.secrets, received);
});

test("a push holds no secret, not even its own reader's, since it shows on a lock screen", () => {
  const pushes = [...received.values()].flat().filter(({ by }) => by === "push");
  const markers = Object.values(site.prepared.secrets).flatMap((secret) => secret.markers);
  expect(containing(pushes, markers)).toEqual([]);
  const hearsOfWhispers = (viewer: Viewer) =>
    pushesTo(site.push, viewer).some(({ from }) => from.includes("whisper"));
  expect((["bo", "cy", "dee"] as const).map(hearsOfWhispers)).toEqual([true, false, false]);
});

test("every way that was searched does carry what its reader may see", () => {
  const outputsWith = (viewer: Viewer, name: string) =>
    containing(received.get(viewer), site.prepared.secrets[name]!.markers).map(({ by }) => by);
  const includes = (...ways: string[]) => expect.arrayContaining(ways);
  expect(outputsWith("bo", "whisper")).toEqual(
    includes("HTML", "RSC", "update", "search", "source", "mail", "API"),
  );
  expect(outputsWith("bo", "whispered picture")).toEqual(includes("picture", "API"));
  expect(outputsWith("gm", "threshold")).toEqual(includes("HTML", "update", "action", "API"));
  expect(outputsWith("gm", "prepared scene")).toEqual(includes("HTML", "update", "API", "data"));
  expect(outputsWith("gm", "notes on a known NPC")).toEqual(includes("HTML", "update", "API"));
  expect(outputsWith("ana", "private note")).toEqual(includes("HTML", "drafts", "data"));
  expect(containing(received.get("cy"), ["takes a seat at the table"]).map(({ by }) => by)).toEqual(
    includes("HTML", "RSC"),
  );
  expect(outputsWith("cy", "huddle")).toEqual(includes("update", "mail", "API"));
  expect(outputsWith("dee", "public post")).toEqual(includes("mail", "search"));
  expect(outputsWith("dee", "public post").filter((way) => way === "book")).toHaveLength(
    BOOKS.length,
  );
  expect(outputsWith("public", "public post")).toEqual(Array(BOOKS.length + 1).fill("public link"));
  for (const viewer of ["cy", "dee"] as const) {
    const polls = received.get(viewer)?.filter(({ by }) => by === "poll");
    expect(polls).toMatchObject([{ text: expect.stringMatching(/^\{"pulse":\d+\}$/) }]);
  }
});

test("a word that is only in someone else's whisper gives no hit and no count", async ({
  browser,
}) => {
  const { gameId, people } = site.prepared;
  async function results(viewer: keyof typeof people, word: string) {
    const device = { ...DESK, javaScriptEnabled: false };
    const { page } = await site.browserOf(browser, people[viewer], device);
    await page.goto(`${site.vigil.url}/games/${gameId}/search?q=${word}`);
    return page.getByRole("main").innerText();
  }
  const nothing = await results("cy", "zebra");
  expect(nothing).toContain("Nothing that you can read matches.");
  expect(await results("cy", `${MARKER_PREFIX}whisper`)).toBe(nothing);
  expect(await results("dee", `${MARKER_PREFIX}whisper`)).toBe(nothing);
  expect(await results("bo", `${MARKER_PREFIX}whisper`)).toMatch(/1 post.*Mind the/is);
});

test("a whisper doesn't even stir a rival's poll", async ({ browser }) => {
  const { gameId, people } = site.prepared;
  const game = `${site.vigil.url}/games/${gameId}`;
  async function pollOf(who: keyof typeof people) {
    const { page } = await site.browserOf(browser, people[who], DESK);
    return async () => (await page.request.get(`${game}/pulse?seat=${people[who].seatId}`)).text();
  }
  const polls = [await pollOf("bo"), await pollOf("cy"), await pollOf("dee")];
  const { command } = await commandSender(browser, "ana");
  const before = await Promise.all(polls.map((poll) => poll()));
  await command("writePost", { body: "Psst.", whisperTo: [people.bo.seatId] });
  const after = await Promise.all(polls.map((poll) => poll()));
  expect(after.map((answer, at) => answer !== before[at])).toEqual([true, false, false]);
});
