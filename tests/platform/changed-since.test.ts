import { expect, test } from "vitest";
import { bridgeInBook, retitleInBook } from "@/lib/book/edit";
import { setLanguage } from "@/lib/book/language";
import { versionOf } from "@/lib/engine/version";
import { connectDiscord } from "@/lib/mail/discord/connect";
import { savePreferences } from "@/lib/mail/preferences/preferences";
import { setPace } from "@/lib/pace/set-pace";
import type { Refused, Result } from "@/lib/platform/result";
import { pinSceneNote } from "@/lib/play/scene-notes";
import { handOver } from "@/lib/seats/hand-over";
import { joinGame } from "@/lib/seats/join-game";
import { offerSeat, removeMember, retireSeat } from "@/lib/seats/manage";
import { renameSelf, retitleGame } from "@/lib/seats/rename";
import { editPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay, newGame } from "../support/game";
import { addUser, must, testServices } from "../support/services";

const services = testServices(await testDatabase());
const { gm, sceneId } = await gameInPlay(services);
const { entryId } = await gm.do(writePost, { body: "Rain." });

type Save<Value> = (value: Value, was?: string) => Promise<Result<unknown>>;

/** Two devices start from `first`. One saves `newer`, and then the other saves `mine`. */
function staleEdit<Value>(
  name: string,
  [first, newer, mine]: Value[],
  shows: string,
  save: Save<Value>,
) {
  test(`${name} isn't replaced unseen`, async () => {
    must(await save(first!));
    const was = versionOf(first);
    must(await save(newer!, was));
    must(await save(newer!, was));

    const refusal = (await save(mine!, was)) as Refused;
    expect(refusal).toMatchObject({ code: "conflict", newer: { version: versionOf(newer) } });
    expect(refusal.newer?.text ?? refusal.message).toContain(shows);
    must(await save(mine!, refusal.newer?.version));
    expect(await save(newer!, "stale")).toMatchObject({ newer: { version: versionOf(mine) } });
  });
}

const WORDS = ["First", "Newer", "Mine"];

staleEdit("a name", WORDS, "“Newer”", (name, was) => gm.try(renameSelf, { name, was }));
staleEdit("a title", WORDS, "“Newer”", (title, was) => gm.try(retitleGame, { title, was }));
staleEdit("a post", WORDS, "Newer", (body, was) => gm.try(editPost, { entryId, body, was }));
staleEdit("a pinned note", WORDS, "Newer", (note, was) =>
  gm.try(pinSceneNote, { sceneId, note, was }),
);
staleEdit("a bridge", WORDS, "Newer", (body, was) =>
  gm.try(bridgeInBook, { subject: sceneId, body, was }),
);
staleEdit("a language", ["en", "he", "fr"], "Hebrew", (language, was) =>
  gm.try(setLanguage, { language, was }),
);
staleEdit(
  "a scene's title",
  WORDS.map((title) => ({ title, chapter: "" })),
  "“Newer”",
  (titles, was) => gm.try(retitleInBook, { sceneId, ...titles, was }),
);
staleEdit(
  "a pace",
  [48, null, 24].map((turnHours) => ({ turnHours, autoDefault: false })),
  "no deadlines",
  (pace, was) => gm.try(setPace, { ...pace, was }),
);
staleEdit(
  "a choice of mail",
  ["all", "digest", "none"].map((level) => ({
    level,
    timeZone: "UTC",
    quiet: null,
    digestHour: 9,
  })),
  "a daily digest at 9:00",
  (settings, was) => savePreferences(services, gm.caller, { ...settings, was }),
);

test("a webhook isn't replaced by a page that showed none", async () => {
  const url = (id: number) =>
    `https://discord.com/api/webhooks/${id}23456789012345678/${"a".repeat(68)}`;
  const was = versionOf(null);
  await gm.do(connectDiscord, { url: url(1), carriesStory: false, was });
  const stale = await gm.try(connectDiscord, { url: url(2), carriesStory: false, was });
  expect(stale).toMatchObject({ code: "conflict", newer: { version: versionOf(false) } });
  await gm.do(connectDiscord, { url: "", carriesStory: true, was: versionOf(false) });
});

test("what was meant for one person isn't done to whoever has taken their seat", async () => {
  const { gm, ana } = await newGame(services);
  const { seatId } = ana;
  const { path } = await gm.do(offerSeat, { seatId });
  const zed = await addUser(services.db, "Zed");
  must(await joinGame(services, zed.id, { token: path.replace("/join/", ""), name: "Zed" }));
  for (const command of [removeMember, retireSeat, handOver]) {
    expect(await gm.try(command, { seatId, was: versionOf("Ana") })).toMatchObject({
      message: "Zed has that seat now. Reload the page.",
    });
  }
  await gm.do(removeMember, { seatId, was: versionOf("Zed") });
});

test("a version ignores the order of keys, and nothing else", () => {
  expect(versionOf({ a: 1, b: { c: 2, d: 3 } })).toBe(versionOf({ b: { d: 3, c: 2 }, a: 1 }));
  const values = [[1, 2], [2, 1], "", null, false, "ab", "ba", { a: 1 }, { b: 1 }];
  expect(new Set(values.map(versionOf)).size).toBe(values.length);
});
