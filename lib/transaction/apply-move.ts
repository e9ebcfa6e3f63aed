import type { Writing } from "@/lib/engine/entry";
import type { Actor } from "@/lib/engine/seats";
import { step } from "@/lib/engine/step";
import { isTableMove, type TableMove } from "@/lib/engine/table-moves";
import { audienceKeys, type AudienceKey } from "@/lib/game/audience";
import { gmOf, spell, type LoadedGame } from "@/lib/game/loaded-game";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { proseProblem } from "@/lib/prose/limits";
import { appendEntries } from "./append-entries";
import type { GameTransaction } from "./game-transaction";
import { describePlays, planEntries, type DescribedPlay, type Narration } from "./plan-entries";
import { quoteProblem } from "./quotes";
import { saveWriting } from "./writings";

/** Steps the engine, then adds the events to the log and their entries to the timeline. */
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
  table.state = stepped.state;
  const plays = describePlays(ruleset, stepped.plays);

  if (plays.some((play) => play.events.length > 0)) {
    table.game.lastBatch++;
    table.game.reversibleBy = isReversible(table, plays) ? (tx.by?.member.id ?? null) : null;
  }
  for (const play of plays) {
    for (const event of play.events) logEvent(tx, play.actor, event);
    const saved = await saveWritings(tx, play);
    if (!saved.ok) return saved;
  }

  const writer = table.seats.find((seat) => seat.id === actor.seat);
  let narration: Narration | undefined;
  if (post && writer) {
    const leak = await quoteProblem(tx, writer, post.body, ["table"]);
    if (leak) return leak;
    const answered = ruleset.turns(before).find((turn) => turn.seat === actor.seat && turn.thread);
    narration = { ...post, writer, threadKey: answered?.thread };
  }
  await appendEntries(tx, planEntries(plays, narration));
  return DONE;
}

/** Tells the ruleset what has happened at the table, such as a seat retiring. */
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

/** Prose inside a move gets the same checks as a post. */
async function saveWritings(tx: GameTransaction, play: DescribedPlay): Promise<Result> {
  const writer = tx.table.seats.find((seat) => seat.id === play.actor.seat) ?? gmOf(tx.table);
  for (const writing of play.writings) {
    const text = writing.kind === "passage" ? writing.text : writing.history;
    const problem = proseProblem(text);
    if (problem) return refuse("too-large", problem);
    const leak = await quoteProblem(tx, writer, text, readersOf(play, writing));
    if (leak) return leak;
    const saved = await saveWriting(tx, writer, writing);
    if (!saved.ok) return saved;
  }
  return DONE;
}

/** A passage that its own move doesn't show may be shown to anyone later, so it counts as public. */
function readersOf({ entries }: DescribedPlay, writing: Writing): AudienceKey[] {
  if (writing.kind !== "passage") return ["table"];
  const readers = entries
    .filter(({ passage }) => passage === writing.key)
    .flatMap(({ audience }) => audienceKeys(audience));
  return readers.length > 0 ? readers : ["table"];
}

/**
 * Taking a move back replays the log without it. That can't undo what the platform did in response,
 * such as saving prose, starting a phase or handing out the spotlight, so those moves are final.
 */
function isReversible({ ruleset, state, game }: LoadedGame, plays: DescribedPlay[]): boolean {
  return (
    ruleset.phase(state) === game.phase &&
    plays.every(
      ({ actor, move, events, entries, writings }) =>
        actor.by === "self" &&
        !isTableMove(move) &&
        writings.length === 0 &&
        events.every((event) => ruleset.reversible(event)) &&
        entries.every((entry) => !entry.spotlight || entry.isUnprompted),
    )
  );
}
