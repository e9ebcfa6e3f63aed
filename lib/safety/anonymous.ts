import type { z } from "zod";
import type { Phrase } from "@/lib/engine/phrase";
import { seatOf } from "@/lib/game/loaded-game";
import { parse, type Result } from "@/lib/platform/result";
import type { Command, Described } from "@/lib/transaction/command";
import { addEntry, NOWHERE } from "@/lib/transaction/entries";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { NOT_SEATED, transactUnseated } from "@/lib/transaction/transact";

interface Definition<Schema extends z.ZodType> extends Omit<Described<Schema>, "who"> {
  /** It is never told who asked, so it can't record them. */
  run(tx: GameTransaction, input: z.output<Schema>): Promise<Result>;
}

/**
 * A command that anyone at the table may send, and that leaves no trace of who did. The seat is
 * checked and then forgotten: there is no receipt, no sign of life and no limit of its own. So
 * `run` must be harmless when it is repeated, and set its limits for the table as a whole.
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
