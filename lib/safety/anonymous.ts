import type { z } from "zod";
import type { Phrase } from "@/lib/engine/phrase";
import { seatOf } from "@/lib/game/loaded-game";
import { parse, type Result } from "@/lib/platform/result";
import type { Command, Described } from "@/lib/transaction/command";
import { addEntry, NOWHERE } from "@/lib/transaction/entries";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { NOT_SEATED, transactUnseated } from "@/lib/transaction/transact";

interface Definition<Schema extends z.ZodType> extends Omit<Described<Schema>, "who"> {
  /** Gets no seat, so that it can't record who asked. */
  run(tx: GameTransaction, input: z.output<Schema>): Promise<Result>;
}

/**
 * A command that anyone at the table may send, and that leaves no trace of who did. It checks the
 * seat, but stores no idempotency key or time of activity, and has no rate limit per seat. So `run`
 * must be safe to repeat, and must set its own limits for the whole table.
 */
export function anonymousCommand<Schema extends z.ZodType>(
  definition: Definition<Schema>,
): Command<z.input<Schema>> & Described<Schema> {
  const send: Command<z.input<Schema>> = async (services, { gameId, userId, seatId }, request) => {
    const input = parse(definition.input, request) as Result<z.output<Schema>>;
    if (!input.ok) return input;
    return transactUnseated(services, gameId, (tx) =>
      seatOf(tx.table, userId, seatId) ? definition.run(tx, input.value) : NOT_SEATED,
    );
  };
  const { does, input } = definition;
  return Object.assign(send, { does, who: "anyone" as const, input });
}

export function addAnonymousNotice(tx: GameTransaction, says: Phrase): void {
  addEntry(tx, NOWHERE, { fact: { says, weight: "notice", isAnonymous: true } });
}
