import { z } from "zod";
import { quoted } from "@/lib/engine/labels";
import { optionalLabel } from "@/lib/engine/limits";
import { listOf, say, type Phrase } from "@/lib/engine/phrase";
import { gmOf, occupant, spell, type Scene } from "@/lib/game/loaded-game";
import { newTurn } from "@/lib/game/turns";
import { withinLimit } from "@/lib/platform/rate-limit";
import { DONE, refuse } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";
import { queueMail, type GameTransaction } from "@/lib/transaction/game-transaction";
import { addAnonymousNotice, anonymousCommand } from "./anonymous";
import { pauseScene, resumeScene } from "./pause";

/** The limit on X-cards that pause nothing new, so that they can't flood the table with notices. */
const REPEATS = { most: 3, seconds: 600 };

/** Pauses one scene, or all of them, and tells the table and the GM. It needs no reason. */
export const playXCard = anonymousCommand({
  does: "play the X-card, anonymously",
  input: z.object({ sceneId: id.optional(), topic: optionalLabel.default("") }),
  async run(tx, { sceneId, topic }) {
    const { table } = tx;
    // If the named scene has closed since the page loaded, the card applies to all open scenes.
    const named = table.scenes.filter(({ id }) => id === sceneId);
    const meant = named.length > 0 ? named : table.scenes;
    const running = meant.filter(({ pausedAt }) => !pausedAt);
    if (running.length === 0) {
      if (meant.length > 0 && !topic) return DONE;
      const limit = { key: `x-card:${table.game.id}`, ...REPEATS };
      if (!(await withinLimit(tx.db, limit, tx.now))) {
        return refuse(
          "rate-limited",
          `The table and the ${table.ruleset.gmTitle} have just been told of the X-card ${REPEATS.most} times. You can add a line or a veil, or play it again in ten minutes.`,
        );
      }
    }
    for (const scene of running) await pause(tx, scene);
    announce(tx, running, topic);
    return DONE;
  },
});

async function pause(tx: GameTransaction, scene: Scene): Promise<void> {
  const { table, now } = tx;
  await pauseScene(tx, scene);
  const task = say`see to the X-card in ${quoted(scene.title)}`;
  const seatId = gmOf(table).id;
  const details = { seatId, kind: "resume", task, sceneId: scene.id, blocking: true, timed: false };
  table.turns.push(newTurn(table, now, details));
}

function announce(tx: GameTransaction, paused: Scene[], topic: string): void {
  const { table } = tx;
  const titles = listOf(paused.map(({ title }) => quoted(title)));
  const says: Phrase = say`Someone has played the X-card${topic && ` on ${quoted(topic)}`}.${
    paused.length > 0 ? say` Play is paused in ${titles}.` : ""
  }`;
  addAnonymousNotice(tx, says);
  queueMail(tx, gmOf(table), {
    kind: "notice",
    subject: "someone has played the X-card",
    text: [
      spell(table, says),
      "Vigil doesn’t know who it was, and nobody owes a reason. You can hide a post, talk it over in table talk, or agree to leave something out.",
      paused.length > 0 && "The clocks stand still until you resume play at the table.",
    ]
      .filter(Boolean)
      .join("\n\n"),
  });
}

export const resumePlay = command({
  does: "resume a scene",
  who: "gm",
  input: z.object({ sceneId: id }),
  async run(tx, me, { sceneId }) {
    const scene = tx.table.scenes.find(({ id, pausedAt }) => id === sceneId && pausedAt);
    if (!scene) return refuse("refused", "That scene isn't paused any more.");
    await resumeScene(tx, scene);
    addNotice(tx, say`${occupant(me)} resumes play in ${quoted(scene.title)}.`);
    return DONE;
  },
});
