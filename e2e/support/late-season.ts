import { openScene } from "@/lib/play/scenes";
import { writePost } from "@/lib/timeline/write-post";
import { newGame } from "@/tests/support/game";
import type { TestServices } from "@/tests/support/services";
import { secretWriter, VIEWERS, type Secrets } from "./markers";
import { enableEveryOutput } from "./outputs";
import { uploadPicture } from "./secret-quotes";

/**
 * Monsterhearts with a marker in each of the MC's secrets, and Teo one advance from the season's
 * end.
 */
export async function lateSeason(services: TestServices) {
  const game = await newGame(services, { ruleset: "monsterhearts", title: "Low Water" });
  const { gm, ana, bo, cy } = game;
  const dee = await game.join("Dee", "spectator");
  const secrets: Secrets = {};
  const words = secretWriter(secrets);

  await ana.move("make-character", { name: "Isolde" });
  await bo.move("make-character", { name: "Teo" });
  await cy.move("make-character", { name: "Odile" });
  await gm.move("add-npc", { name: "Dr Amory", notes: words("notes on an NPC", "gm") });
  await gm.move("set-menace", { name: words("Menace", "gm"), stakes: words("stakes", "gm") });
  await gm.move("set-threat", { name: words("a Threat's name", "gm") });
  await gm.move("add-threat-move", {
    name: words("a Threat's move", "gm"),
    text: words("its trigger", "gm"),
    strong: words("its result", "gm"),
  });
  await gm.move("begin-play");
  await gm.do(openScene, { title: "The boathouse", body: words("public post", ...VIEWERS) });
  for (const who of [ana, bo, cy, gm, ana, bo, cy]) while (await who.answer());

  const { characters } = await game.table();
  const [isolde, teo] = ["Isolde", "Teo"].map(
    (name) => characters.find((it) => it.name === name)?.id,
  );
  await gm.move("hard-move", { character: isolde, move: "foreshadow" }, "The lake goes still.");
  secrets["a hard move's name"] = { markers: ["Foreshadow the supernatural"], audience: ["gm"] };
  const experience = { character: teo, what: "experience", reason: "Last term" };
  await gm.move("correct", { ...experience, amount: 20 });
  for (let bought = 0; bought < 4; bought++) await bo.move("advance");
  await gm.move("correct", { ...experience, amount: 10 });

  const picture = await uploadPicture(services, ana.caller);
  const body = `${words("whisper", "gm", "ana", "bo")}\n\n![A map](picture:${picture.id})`;
  const whisper = await ana.do(writePost, { body, whisperTo: [bo.seatId] });
  const outputs = await enableEveryOutput(services, game, dee);
  return { ...outputs, secrets, pictureId: picture.id, entryIds: [whisper.entryId] };
}
