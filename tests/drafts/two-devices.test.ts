import fc from "fast-check";
import { expect, test } from "vitest";
import { sceneFor } from "@/components/composer/aiming";
import { aimOf } from "@/components/drafts/use-draft";
import { carryOn, moveInto, othersOf } from "@/components/seat/draft-store/versions";
import { closeScene, openScene } from "@/lib/play/scenes";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";
import { device, stubBrowser, type Device, type Line } from "./devices";

const db = await testDatabase();
const services = testServices(db);
const { gm, ana, bo, gameId, table } = await gameInPlay(services);
const READERS = {
  story: "story table",
  talk: "talk table",
  whisper: `story gm,member:${(await ana.reader()).memberId},member:${(await bo.reader()).memberId}`,
};
type Box = keyof typeof READERS;

stubBrowser();

const step = fc.record({
  does: fc.constantFrom(
    ...(["append", "append", "append", "prepend", "send", "send", "send"] as const),
    ...(["sync", "sync", "sync", "reload", "answer", "change scenes"] as const),
  ),
  on: fc.constantFrom(0, 1),
  line: fc.constantFrom<Line>("up", "up", "down", "loses answers"),
  isInStory: fc.constantFrom(true, true, true, true, false),
});

const openScenes = async () => (await table()).scenes.map(({ id }) => id);
const wordsIn = (text: string) => text.split(/\s+/).filter(Boolean);
let count = 0;

/** Ana at her two devices. Every word that she types is different, and is noted with its aim. */
async function writer() {
  await db.deleteFrom("drafts").where("gameId", "=", gameId).execute();
  const since = (await table()).game.lastEntry;
  const devices = [device(services, ana), device(services, ana)] as const;
  const typed = new Map<string, { box: Box; scene?: string }>();
  /** The scenes that she chose when asked. */
  const answers = new Set<string | undefined>();
  /** The open scenes, as each device's page last showed them. */
  const scenes = await openScenes();
  const pages = new Map(devices.map((it) => [it, scenes]));

  const posts = () =>
    db
      .selectFrom("entries")
      .innerJoin("posts", "posts.id", "entries.postId")
      .select(["body", "channel", "audience", "sceneId"])
      .where("entries.gameId", "=", gameId)
      .where("seq", ">", since)
      .execute();
  const sceneOn = (it: Device, box: Box) =>
    sceneFor(aimOf(it.drafts, it.key(box)), pages.get(it)!, pages.get(it)!.at(-1));

  return {
    devices,
    typed,
    answers,
    posts,
    type(it: Device, box: Box, isAtEnd: boolean) {
      const word = `w${++count}x`;
      const scene = box === "talk" ? undefined : sceneOn(it, box).value;
      const words = isAtEnd ? [it.text(box), word] : [word, it.text(box)];
      it.drafts.write(it.key(box), words.join(" ").trim(), { scene });
      typed.set(word, { box, scene: it.drafts.get(it.key(box)).aim?.scene });
    },
    async sync(it: Device) {
      await it.sync();
      if (it.line === "up") pages.set(it, await openScenes());
    },
    /** She answers what the box asks. She takes out repeated words only when she has been told. */
    async answer(it: Device, box: Box) {
      const [{ drafts }, key] = [it, it.key(box)];
      for (const other of othersOf(drafts, key)) {
        moveInto(drafts, other, key);
        it.type(box, [...new Set(wordsIn(it.text(box)))].join(" "));
        answers.add(drafts.get(key).aim?.scene);
      }
      if (drafts.get(key).sent) {
        carryOn(drafts, key);
        const posted = (await posts()).flatMap(({ body }) => wordsIn(body));
        it.type(
          box,
          wordsIn(it.text(box))
            .filter((word) => !posted.includes(word))
            .join(" "),
        );
      }
      if (box !== "talk" && sceneOn(it, box).question) {
        drafts.steer(key, { scene: pages.get(it)![0] });
        answers.add(pages.get(it)![0]);
      }
    },
    async send(it: Device, box: Box) {
      if (it.text(box) === "") return;
      if (box === "talk")
        return it.send("writeTalk", (take) => ({ channel: box, body: take(box) }));
      const { value: sceneId, question } = sceneOn(it, box);
      // The page's default for the spotlight differs from one try to the next.
      const spotlight = ++count % 2 ? [bo.seatId] : [];
      const whisperTo = box === "whisper" ? [bo.seatId] : undefined;
      return it.send(
        "writePost",
        (take) => question ?? { body: take(box), sceneId, spotlight, whisperTo },
      );
    },
  };
}

/** Opens a scene, which becomes the default, and closes the oldest of three. */
async function changeScenes() {
  await gm.do(openScene, { title: `Scene ${++count}`, closes: [] });
  const open = await openScenes();
  if (open.length > 2) await gm.do(closeScene, { sceneId: open[0]! });
}

test("every word typed on two devices is posted once, in its scene, to its audience", async () => {
  await changeScenes();
  const met = { posts: 0, choices: 0, changesAfterSending: 0 };
  const steps = fc.array(step, { minLength: 8, maxLength: 24, size: "max" });
  const property = fc.asyncProperty(
    steps,
    fc.constantFrom<Box>("whisper", "talk"),
    async (script, side) => {
      const her = await writer();
      function answer(it: Device, box: Box) {
        met.choices += othersOf(it.drafts, it.key(box)).length;
        if (it.drafts.get(it.key(box)).sent) met.changesAfterSending++;
        return her.answer(it, box);
      }
      for (const { does, on, line, isInStory } of script) {
        const [it, box] = [her.devices[on], isInStory ? "story" : side];
        it.line = line;
        services.advance(1000);
        if (does === "append" || does === "prepend") her.type(it, box, does === "append");
        else if (does === "send") await her.send(it, box);
        else if (does === "sync") await her.sync(it);
        else if (does === "answer") await answer(it, box);
        else if (does === "reload") it.reload();
        else await changeScenes();
      }

      // The lines come back, and she sends whatever is left in any box.
      const left = () => her.devices.flatMap((it) => it.drafts.keys());
      for (let round = 0; round < 6 && (round === 0 || left().length > 0); round++) {
        for (const it of her.devices) {
          it.line = "up";
          await her.sync(it);
          for (const box of ["story", side] as const) {
            await answer(it, box);
            await her.send(it, box);
          }
          await it.drafts.refresh();
        }
      }
      expect(left()).toEqual([]);

      const posts = await her.posts();
      met.posts += posts.length;
      expect(posts.flatMap(({ body }) => wordsIn(body)).sort()).toEqual(
        [...her.typed.keys()].sort(),
      );
      for (const { body, channel, audience, sceneId } of posts) {
        for (const { box, scene } of wordsIn(body).map((word) => her.typed.get(word)!)) {
          expect(`${channel} ${audience.join()}`).toBe(READERS[box]);
          if (box !== "talk") expect([scene, ...her.answers]).toContain(sceneId);
        }
      }
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 40 });
  for (const [what, times] of Object.entries(met)) expect(times, what).toBeGreaterThan(5);
}, 60_000);
