import { judgeClaims } from "@/lib/awards/judge";
import { MAX_POINTS } from "@/lib/awards/limits";
import { readClaimQueue } from "@/lib/awards/queue";
import { publicReader } from "@/lib/game/audience";
import { gmOf, seatAwaited, type OpenTurn } from "@/lib/game/loaded-game";
import { isTableTurn } from "@/lib/game/turns";
import { answerTurn } from "@/lib/play/answer-turn";
import { makeMove } from "@/lib/play/make-move";
import { resumePlay } from "@/lib/safety/x-card";
import { perform } from "./perform";
import { partOf, seatFor, send, stageOf, type Story } from "./story";

/** Far more than one move by the newcomer can set off. It only stops a script that loops. */
const MOST_ANSWERS = 100;

/** Answers the scripted seats' turns, and any that those answers open, until none is left. */
export async function answerTurns(story: Story): Promise<void> {
  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    const owed = story.table.turns.filter((turn) => isScripted(story, turn));
    // Nothing else can be answered while the X-card is in play.
    const turn = owed.find((it) => isTableTurn(it, "resume")) ?? inOrderOfPlay(story, owed)[0];
    if (!turn) return;
    await answer(story, turn);
  }
  throw new Error("A guided story's scripted seats never stopped answering.");
}

/** The GM's lead is left open, since the next beat is its answer. */
function isScripted(story: Story, turn: OpenTurn): boolean {
  const { newcomer, skips = [] } = story.guide;
  if (turn.seatId !== seatFor(story, newcomer).id) return !isTableTurn(turn, "lead");
  return turn.source === "rules" && skips.includes(turn.kind);
}

/** The players before the GM, whose epilogue is then the later one. */
function inOrderOfPlay({ table }: Story, turns: OpenTurn[]): OpenTurn[] {
  const place = (turn: OpenTurn): number => seatAwaited(table, turn).position || table.seats.length;
  return turns.toSorted((a, b) => place(a) - place(b));
}

async function answer(story: Story, turn: OpenTurn): Promise<void> {
  const { table, guide } = story;
  const seat = seatAwaited(table, turn);
  const by = partOf(story, seat.id);
  const asked = table.ruleset.turns(table.state).find(({ id }) => id === turn.key);
  if (asked) {
    const { move, body } = (by !== guide.newcomer && guide.answer(asked, stageOf(story))) || {};
    if (move) return perform(story, { by, do: "move", move, body });
    return send(story, seat, makeMove, { move: asked.default, body });
  }
  if (isTableTurn(turn, "resume"))
    return send(story, seat, resumePlay, { sceneId: turn.sceneId ?? "" });
  if (isTableTurn(turn, "claims")) return judge(story);
  const body = isTableTurn(turn, "epilogue") ? guide.epilogues(stageOf(story))[by] : undefined;
  return send(story, seat, answerTurn, { turnId: turn.id, body });
}

/** A script can't read, so it believes every claim, and gives way to every objection. */
async function judge(story: Story): Promise<void> {
  const { services, table, guide } = story;
  const claims = await readClaimQueue(services.db, publicReader(table.game.id));
  const waiting = claims.filter(({ contested }) => !contested);
  const theirs = waiting.filter(({ seatId }) => seatId === seatFor(story, guide.newcomer).id);
  const extra = Math.max(0, (guide.leastAward?.(stageOf(story)) ?? 0) - theirs.length);
  await send(story, gmOf(table), judgeClaims, {
    verdicts: waiting.map((claim) => ({
      claimId: claim.id,
      points: claim === theirs[0] ? Math.min(1 + extra, MAX_POINTS) : 1,
    })),
    rulings: claims.flatMap(({ id, contested }) =>
      contested ? { claimId: id, stands: false } : [],
    ),
  });
}
