import { difference, same } from "./data";

export type CheckName =
  | "faults"
  | "offers"
  | "turns"
  | "unoffered"
  | "stuck"
  | "replay"
  | "entries"
  | "secrets"
  | "types"
  /** A ruleset function threw, as it does if it writes to an argument. */
  | "crash";

export class Failure extends Error {
  readonly check: CheckName;

  constructor(check: CheckName, message: string, options?: ErrorOptions) {
    super(message, options);
    this.check = check;
  }
}

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure("crash", String(error), { cause: error });
}

export function expectSame(check: CheckName, what: string, a: unknown, b: unknown): void {
  if (!same(a, b)) throw new Failure(check, `${what}: ${difference(a, b)}.`);
}
