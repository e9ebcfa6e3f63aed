import { expect, test } from "vitest";
import { playersIn, whisperingIn } from "@/components/composer/voices";
import { resolveValues } from "@/components/offers/values";
import { phraseText } from "@/lib/engine/phrase";
import { mentionablesAt } from "@/lib/game/mentions";
import { listenerName } from "@/lib/game/seat-names";
import { inScene } from "@/lib/game/turn-scene";
import { pass } from "@/lib/play/pass";
import { openScene } from "@/lib/play/scenes";
import { renameSelf } from "@/lib/seats/rename";
import { writerOf } from "@/lib/timeline/speaker";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";

const services = testServices(await testDatabase());

test("two seats with one name are told apart, and each keeps the name that was typed", async () => {
  const { gm, ana, bo, table } = await gameInPlay(services);
  await bo.do(renameSelf, { name: "ana" });
  const { names, seats } = await gm.seatView();
  expect([names.seats[ana.seatId], names.seats[bo.seatId]]).toEqual(["Ana", "ana (2)"]);
  expect(seats.find(({ id }) => id === bo.seatId)?.name).toBe("ana");
  expect(writerOf({ writer: { seatId: bo.seatId, name: "ana", isMe: false } }, names)).toBe(
    "ana (2)",
  );
  expect(mentionablesAt(await table())).toContainEqual({ id: bo.seatId, name: "ana (2)" });
});

test("two living characters with one name are told apart, until one dies", async () => {
  const { gm } = await gameInPlay(services);
  await gm.move("add-npc", { name: "Mara" });
  const { names, cast, offers } = await gm.seatView();
  const npc = cast.at(-1)!.id;
  expect(cast.map(({ id }) => names.characters[id])).toEqual([
    "Mara",
    "Tobias",
    "Wren",
    "Mara (2)",
  ]);
  const edit = offers.find(({ type }) => type === "edit-character")!;
  expect(resolveValues(edit.fields, {}, edit.example, names).name).toBe("Mara");
  await gm.move("record-death");
  expect((await gm.seatView()).names.characters[npc]).toBe("Mara");
});

test("a seat goes by its living character's name, and by its player's when there is none", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  const { memberId } = (await ana.seatView()).me;
  expect(listenerName(await gm.seatView(), memberId)).toBe("Mara");
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  expect(playersIn(await gm.seatView()).map(({ name }) => name)).toEqual(["Ana", "Tobias", "Wren"]);
  expect(whisperingIn(await bo.seatView()).listeners.at(-1)?.name).toBe("Gil (the GM)");
  await ana.move("make-character", { name: "Ode" });
  expect(listenerName(await gm.seatView(), memberId)).toBe("Ode’s player");
});

test("a turn names its scene once", async () => {
  const { gm, ana } = await gameInPlay(services);
  const { sceneId } = await gm.do(openScene, {
    title: '"North".',
    cast: [ana.seatId],
    body: "Snow.",
  });
  const task = async (who: typeof gm) => {
    const seatView = await who.seatView();
    const turn = seatView.turns.find((it) => it.seatId === who.seatId && it.sceneId === sceneId)!;
    return { id: turn.id, says: phraseText(turn.task, seatView.names) + inScene(seatView, turn) };
  };
  const spotlight = await task(ana);
  expect(spotlight.says).toBe("take the story on, in “North”");
  await ana.do(pass, { turnId: spotlight.id });
  expect((await task(gm)).says).toBe("say what happens next in “North”");
});
