import { z } from "zod";
import { characterOf, type LoadedGame, type OpenTurn } from "@/lib/game/loaded-game";
import { isTableTurn } from "@/lib/game/turns";
import { ok, refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { writePost } from "@/lib/timeline/write-post";
import { applyMove } from "@/lib/transaction/apply-move";
import { body, command, id } from "@/lib/transaction/command";
import { movedWhilePaused } from "@/lib/transaction/while-paused";
import { moveVersionOf, wordsOnlyOffer } from "../letters/words-only";
import type { ReplyOwner } from "./reply-address";

const OVER = refuse("refused", "The turn that it answers is already over.");
const CHANGED = refuse("refused", "The turn that it answers has changed since that mail.");
const OVERTAKEN = refuse(
  "refused",
  "You have had a new turn since that mail, and it would have used that up. Read what has happened.",
);

const answerWithWords = command({
  does: "answer a turn by mail",
  who: "playing",
  input: z.object({ turnId: id, moveVersion: z.string(), body }),
  async run(tx, me, { turnId, moveVersion, body }) {
    const { table, added } = tx;
    const { ruleset } = table;
    const turn = table.turns.find(({ id, seatId }) => id === turnId && seatId === me.id);
    if (!turn) return OVER;
    const offer = wordsOnlyOffer(turn, ruleset.choices(table.state, me.id));
    if (!offer || moveVersionOf(turn, offer) !== moveVersion) return CHANGED;

    const first = added.entries.length;
    const post = { body, characterId: characterOf(table, me.id) };
    const move = ruleset.moves.parse(offer.example);
    const moved = await applyMove(tx, { seat: me.id, by: "self" }, move, post);
    if (!moved.ok) return moved;
    const postId = added.posts.find((it) => it.body === body)?.id;
    if (!postId) throw new Error("A move dropped its post.");
    return movedWhilePaused(tx, me, first) ?? ok({ postId });
  },
});

/**
 * Posts a reply in the story, as the answer to the turn that its mail was about. The caller has
 * locked `table`, and must roll back after a refusal.
 */
export async function answerInStory(
  services: Services,
  table: LoadedGame,
  owner: ReplyOwner,
  request: { key: string; body: string },
): Promise<Result<{ postId: string }>> {
  const { turnId, moveVersion, sceneId, threadId } = owner;
  if (turnId && moveVersion) {
    return answerWithWords(services, owner, { ...request, turnId, moveVersion });
  }

  const own = table.turns.filter(({ seatId }) => seatId === owner.seatId);
  const unseen = own.filter((turn) => isUnseen(turn, own, owner));
  let closesUnseen = false;
  const place = { sceneId: sceneId ?? undefined, threadId: threadId ?? undefined };
  const posted = await writePost(services, owner, { ...request, ...place }, ({ turns }) => {
    closesUnseen = unseen.some((before) => !turns.some(({ id }) => id === before.id));
  });
  // A late reply is still a fine post, unless it would use up a turn that its writer hasn't seen.
  return posted.ok && closesUnseen ? OVERTAKEN : posted;
}

/** Whether a reply must leave one of its writer's turns open, as newer than its mail. */
function isUnseen(turn: OpenTurn, own: OpenTurn[], mail: ReplyOwner): boolean {
  if (turn.id === mail.turnId) return false;
  if (mail.turnId && !own.some(({ id }) => id === mail.turnId)) return true;
  // The last epilogue finishes the story, so not even a mail about no turn may answer a later one.
  const isStandingAddress = mail.messageId === "";
  return isTableTurn(turn, "epilogue") && turn.openedAt > mail.createdAt && !isStandingAddress;
}
