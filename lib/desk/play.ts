import { z } from "zod";
import { label, MAX_PLAYERS } from "@/lib/engine/limits";
import type { Offer } from "@/lib/engine/offer";
import type { Phrase } from "@/lib/engine/phrase";
import { versionOf } from "@/lib/engine/version";
import { spell, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { was } from "@/lib/platform/changed-since";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { playMove } from "@/lib/play/make-move";
import { beginScene } from "@/lib/play/scenes";
import { command, id } from "@/lib/transaction/command";
import { updateDeskItem, type DeskRow } from "@/lib/transaction/desk-items";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { introduce } from "@/lib/transaction/introduce";
import { movedWhilePaused } from "@/lib/transaction/while-paused";
import { contentOf, findUnplayed } from "./item";
import { sceneTerms } from "./kinds";

/** How many played scenes and moves stay on the desk, for their notes or to be put back. */
export const PLAYED_KEPT = 20;

const playing = z.object({
  itemId: id,
  sceneId: id.optional().describe("For an NPC or a move. Needed if several scenes are open."),
  cast: z
    .array(id)
    .min(1, "needs at least one player")
    .max(MAX_PLAYERS)
    .optional()
    .describe("For a scene: its players' seats. The default is every player."),
  closes: z.array(id).max(50).default([]).describe("For a scene: those that end as it begins."),
  answers: z
    .record(label, z.unknown())
    .default({})
    .describe("For a move: the answers to its offer's fields, such as `characters`."),
  was,
});
type Playing = z.output<typeof playing>;

/** Why an item can't be played now. For a move that can, its offer. */
export function readiness(
  { game, ruleset, state }: LoadedGame,
  { kind, title, terms }: DeskRow,
): { offer?: Offer; whyNot?: Phrase } {
  if (kind === "npc") return {};
  if (game.phase === "setup") return { whyNot: ["You can play this once set-up is done."] };
  if (game.phase !== "play") return { whyNot: ["The story is over."] };
  const offer = ruleset.desk?.moves?.[kind]?.offer(state, title, terms);
  return offer && "whyNot" in offer ? offer : { offer };
}

/** Plays something from the desk: opens a scene, introduces an NPC or makes a move. */
export const playPrepared = command({
  does: "play something from the desk",
  who: "gm",
  input: playing,
  async run(tx, me, input): Promise<Result> {
    const item = await findUnplayed(tx, input.itemId);
    if (!item.ok) return item;
    if (input.was !== undefined && input.was !== versionOf(contentOf(item.value))) {
      return refuse("conflict", "This was changed meanwhile. Read it again before you play it.");
    }
    const played = await play(tx, me, item.value, input);
    if (!played.ok) return played;
    if (item.value.kind !== "npc") await forgetOldestPlayed(tx);
    await updateDeskItem(tx, input.itemId, { playedAt: tx.now });
    return DONE;
  },
});

/** Makes room for one more among the played scenes and moves. */
async function forgetOldestPlayed({ db, table }: GameTransaction): Promise<void> {
  const oldest = db
    .selectFrom("deskItems")
    .select("id")
    .where("gameId", "=", table.game.id)
    .where("playedAt", "is not", null)
    .where("characterId", "is", null)
    .orderBy("playedAt", "desc")
    .orderBy("position", "desc")
    .offset(PLAYED_KEPT - 1);
  await db.deleteFrom("deskItems").where("id", "in", oldest).execute();
}

async function play(
  tx: GameTransaction,
  me: Seat,
  item: DeskRow,
  { sceneId, cast, closes, answers }: Playing,
): Promise<Result<unknown>> {
  const { table } = tx;
  const { kind, title, body, terms } = item;
  const { offer, whyNot } = readiness(table, item);
  if (whyNot) return refuse("refused", spell(table, whyNot));
  if (kind === "scene") {
    return beginScene(tx, me, { title, body, cast, closes, ...sceneTerms.parse(terms) });
  }
  if (!sceneId && table.scenes.length > 1) {
    return refuse("refused", "Several scenes are open. Choose the one that this goes in.");
  }
  if (!offer) return bringIn(tx, me, item, sceneId);

  // The example names everyone who could be picked, and so mustn't stand in for an answer.
  const unanswered = offer.fields.find(
    (field) => field.kind === "some" && field.min > 0 && !isFilled(answers[field.name]),
  );
  if (unanswered) return refuse("invalid", "Choose whom this falls on.");
  const asked = Object.entries(answers).filter(
    ([name, answer]) => answer !== undefined && offer.fields.some((field) => field.name === name),
  );
  const move = { ...offer.example, ...Object.fromEntries(asked) };
  return playMove(tx, me, { move, body, sceneId });
}

function isFilled(answer: unknown): boolean {
  return Array.isArray(answer) && answer.length > 0;
}

async function bringIn(
  tx: GameTransaction,
  me: Seat,
  npc: DeskRow,
  sceneId: string | undefined,
): Promise<Result<unknown>> {
  tx.chosenScene = tx.table.scenes.find((scene) => scene.id === sceneId);
  if (sceneId && !tx.chosenScene) {
    return refuse("refused", "That scene has closed. You can introduce them in an open one.");
  }
  const first = tx.added.entries.length;
  const introduced = await introduce(tx, me, npc);
  return (introduced.ok && movedWhilePaused(tx, me, first)) || introduced;
}
