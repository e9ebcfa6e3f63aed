import { z } from "zod";
import { MAX_PROSE, optionalProse, prose } from "@/lib/engine/limits";
import type { Caller, LoadedGame, Seat } from "@/lib/game/loaded-game";
import { parse, refuse, type Refused, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { proseProblem } from "@/lib/prose/limits";
import type { GameTransaction } from "./game-transaction";
import { transact, type OnStored } from "./transact";
import { postedWhilePaused } from "./while-paused";

/** A use case that changes a game. Every way in (pages, mail, scripts) calls these. */
export type Command<Input, Value = null> = (
  services: Services,
  caller: Caller,
  request: Input & { key: string },
  /** Saves a caller that answers with the game from loading it again. */
  onStored?: OnStored,
) => Promise<Result<Value>>;

/** What a command says of itself, from which the API's description is made. */
export interface Described<Schema extends z.ZodType = z.ZodType> {
  /** Completes "Only the GM can …". */
  does: string;
  /** `playing` is the GM and the players; `anyone` adds spectators. */
  who: "gm" | "playing" | "anyone";
  input: Schema;
}

interface Definition<Schema extends z.ZodType, Value> extends Described<Schema> {
  run(
    tx: GameTransaction,
    me: Seat,
    input: z.output<Schema>,
  ): Result<Value> | Promise<Result<Value>>;
}

const keyed = z.object({
  key: z.string().regex(/^[!-~]{1,200}$/, "must be 1 to 200 plain characters"),
});

/** Checks the input and the caller's role, then runs the use case on the one write path. */
export function command<Schema extends z.ZodType, Value = null>(
  definition: Definition<Schema, Value>,
): Command<z.input<Schema>, Value> & Described<Schema> {
  const send: Command<z.input<Schema>, Value> = async (services, caller, request, onStored) => {
    const envelope = parse(keyed, request);
    if (!envelope.ok) return envelope;
    const input = parse(definition.input, request) as Result<z.output<Schema>>;
    if (!input.ok) return input;
    const content = [definition.does, input.value];
    const sent = { key: envelope.value.key, content, onStored };
    return transact(services, caller, sent, async (tx, me) => {
      const result =
        roleProblem(tx.table, me, definition) ?? (await definition.run(tx, me, input.value));
      return (result.ok && postedWhilePaused(tx)) || result;
    });
  };
  const { does, who, input } = definition;
  return Object.assign(send, { does, who, input });
}

function roleProblem(
  table: LoadedGame,
  me: Seat,
  { who, does }: { who: string; does: string },
): Refused | null {
  if (who === "gm" && me.role !== "gm") {
    return refuse("forbidden", `Only the ${table.ruleset.gmTitle} can ${does}.`);
  }
  if (who === "playing" && me.role === "spectator") {
    return refuse("forbidden", `You are watching this game, so you can't ${does}.`);
  }
  return null;
}

function checkNesting(text: string, context: z.RefinementCtx): void {
  // Zod goes on checking after a fault, and text that is too long must not be parsed.
  const problem = text.length <= MAX_PROSE && proseProblem(text);
  if (problem) context.addIssue({ code: "custom", message: problem.replace(/\.$/, "") });
}

export const body = prose.superRefine(checkNesting);
export const optionalBody = optionalProse.superRefine(checkNesting).default("");
export const id = z.guid("is not one that Vigil knows");
