import type { Writing } from "@/lib/engine/entry";
import type { Actor } from "@/lib/engine/seats";
import { step, type Play } from "@/lib/engine/step";
import { isTableMove, type TableMove } from "@/lib/engine/table-moves";
import { audienceKeys, type AudienceKey } from "@/lib/game/audience";
import { gmOf, spell, type LoadedGame } from "@/lib/game/loaded-game";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { proseProblem } from "@/lib/prose/limits";
import type { GameTransaction } from "./game-transaction";
import { tell, type Narration } from "./move-entries";
import { quoteProblem } from "./quotes";
import { fileWriting } from "./writings";

/** Steps the engine, and adds all that follows to the log and the timeline. */
export async function applyMove(
  tx: GameTransaction,
  actor: Actor,
  move: { type: string } | TableMove,
  post?: Omit<Narration, "writer" | "threadKey">,
): Promise<Result> {
  const { table } = tx;
  const { ruleset, state: before } = table;
  const stepped = step(ruleset, before, actor, move, tx.random);
  if (!stepped.ok) {
    const { says, rule } = stepped.refusal;
    return { ...refuse("refused", spell(table, says)), rule };
  }
  const { plays } = stepped;
  table.state = stepped.state;

  if (plays.some((play) => play.events.length > 0)) {
    table.game.lastBatch++;
    table.game.reversibleBy = isReversible(table, plays) ? (tx.by?.member.id ?? null) : null;
  }
  for (const play of plays) {
    for (const event of play.events) logEvent(tx, play.actor, event);
    const writer = table.seats.find((seat) => seat.id === play.actor.seat) ?? gmOf(table);
    for (const writing of play.writings) {
      const text = writing.kind === "passage" ? writing.text : writing.history;
      const problem = proseProblem(text);
      if (problem) return refuse("too-large", problem);
      const leak = await quoteProblem(tx, writer, text, readersOf(table, play, writing));
      if (leak) return leak;
      await fileWriting(tx, writer, writing);
    }
  }

  const writer = table.seats.find((seat) => seat.id === actor.seat);
  if (!post || !writer) {
    await tell(tx, plays);
    return DONE;
  }
  const leak = await quoteProblem(tx, writer, post.body, ["table"]);
  if (leak) return leak;
  const threadKey = ruleset.turns(before).find((t) => t.seat === actor.seat && t.thread)?.thread;
  await tell(tx, plays, { ...post, writer, threadKey });
  return DONE;
}

/** A passage that its own move doesn't show may be shown to anyone later, so it counts as public. */
function readersOf({ ruleset }: LoadedGame, { events }: Play, writing: Writing): AudienceKey[] {
  if (writing.kind !== "passage") return ["table"];
  const readers = events
    .flatMap((event) => ruleset.describe(event))
    .flatMap(({ passage, audience }) => (passage === writing.key ? audienceKeys(audience) : []));
  return readers.length > 0 ? readers : ["table"];
}

/** Tells the ruleset what has happened at the table. */
export function applyTableMove(tx: GameTransaction, move: TableMove): Promise<Result> {
  const seat = move.type === "table/seat-added" ? move.seat : gmOf(tx.table).id;
  return applyMove(tx, { seat, by: "self" }, move);
}

export function logEvent(tx: GameTransaction, actor: Actor, event: { type: string }): void {
  const { game, ruleset } = tx.table;
  tx.added.events.push({
    gameId: game.id,
    seq: ++game.lastEvent,
    batch: game.lastBatch,
    version: ruleset.eventVersion,
    event: JSON.stringify(event),
    seatId: actor.seat,
    actedBy: actor.by,
    createdAt: tx.now,
  });
}

/** Replay can undo events, but not what the platform did about them: prose filed, a phase begun. */
function isReversible({ ruleset, state, game }: LoadedGame, plays: Play[]): boolean {
  return (
    ruleset.phase(state) === game.phase &&
    plays.every(
      ({ actor, move, events, writings }) =>
        actor.by === "self" &&
        !isTableMove(move) &&
        writings.length === 0 &&
        events.every(
          (event) =>
            ruleset.reversible(event) && ruleset.describe(event).every((entry) => !entry.spotlight),
        ),
    )
  );
}
