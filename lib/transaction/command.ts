import { z } from "zod";
import { MAX_PROSE, optionalProse, prose } from "@/lib/engine/limits";
import type { Caller, LoadedGame, Seat } from "@/lib/game/loaded-game";
import { parse, refuse, type Refused, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { proseProblem } from "@/lib/prose/limits";
import type { GameTransaction } from "./game-transaction";
import { transact, type OnStored } from "./transact";
import { postedWhilePaused } from "./while-paused";

/** An operation that changes a game. Pages, the API, mail and scripts all go through these. */
export type Command<Input, Value = null> = (
  services: Services,
  caller: Caller,
  request: Input & { key: string },
  /** Lets the caller get the updated game without loading it again. */
  onStored?: OnStored,
) => Promise<Result<Value>>;

/** A command's description, from which its API route and OpenAPI entry are made. */
export interface Described<Schema extends z.ZodType = z.ZodType> {
  /**
   * Completes "Only the GM can …". It is hashed into the idempotency fingerprint, so changing it
   * would turn a retry across an upgrade into a conflict.
   */
  does: string;
  /** `playing` is the GM and the players; `anyone` adds spectators. */
  who: "gm" | "playing" | "anyone";
  input: Schema;
}

/** A command that can also be run for a seat that no person holds. */
export interface Scriptable<Input, Value> {
  /** Makes the command's checks and its change, in a transaction that the caller stores. */
  within(tx: GameTransaction, me: Seat, request: Input): Promise<Result<Value>>;
}

interface Definition<Schema extends z.ZodType, Value> extends Described<Schema> {
  /**
   * Lets the command past the limits on text. Taking a post away can lengthen those that quote it,
   * since a placeholder may be longer than the quote.
   */
  takesTextAway?: true;
  run(
    tx: GameTransaction,
    me: Seat,
    input: z.output<Schema>,
  ): Result<Value> | Promise<Result<Value>>;
}

const keyed = z.object({
  key: z.string().regex(/^[!-~]{1,200}$/, "must be 1 to 200 plain characters"),
});

/** Defines a command, which checks its input and the caller's role, then runs inside `transact`. */
export function command<Schema extends z.ZodType, Value = null>(
  definition: Definition<Schema, Value>,
): Command<z.input<Schema>, Value> & Described<Schema> & Scriptable<z.input<Schema>, Value> {
  type Input = z.output<Schema>;
  async function run(tx: GameTransaction, me: Seat, input: Input): Promise<Result<Value>> {
    const result = roleProblem(tx.table, me, definition) ?? (await definition.run(tx, me, input));
    return (result.ok && postedWhilePaused(tx)) || result;
  }
  async function within(tx: GameTransaction, me: Seat, request: unknown): Promise<Result<Value>> {
    const input = parse(definition.input, request) as Result<Input>;
    return input.ok ? run(tx, me, input.value) : input;
  }
  const send: Command<z.input<Schema>, Value> = async (services, caller, request, onStored) => {
    const envelope = parse(keyed, request);
    if (!envelope.ok) return envelope;
    const input = parse(definition.input, request) as Result<Input>;
    if (!input.ok) return input;
    const content = [definition.does, input.value];
    const sent = {
      key: envelope.value.key,
      content,
      onStored,
      takesTextAway: definition.takesTextAway,
    };
    return transact(services, caller, sent, (tx, me) => run(tx, me, input.value));
  };
  const { does, who, input } = definition;
  return Object.assign(send, { does, who, input, within });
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
  // Zod goes on to this check even if the length check failed, and overlong text must not be
  // parsed.
  const problem = text.length <= MAX_PROSE && proseProblem(text);
  if (problem) context.addIssue({ code: "custom", message: problem.replace(/\.$/, "") });
}

export const body = prose.superRefine(checkNesting);
export const optionalBody = optionalProse.superRefine(checkNesting).default("");
export const id = z.guid("is not one that Vigil knows");
