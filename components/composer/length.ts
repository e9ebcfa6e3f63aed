import { MAX_PROSE } from "@/lib/engine/sizes";

const COUNTS_FROM = MAX_PROSE * 0.9;

const number = (amount: number): string => amount.toLocaleString("en");

/** Why a text is too long to send, or nothing. */
export function lengthProblem({ length }: string): string {
  if (length <= MAX_PROSE) return "";
  const over = `This is ${number(length - MAX_PROSE)} over, and all of it is kept.`;
  return `A post can be at most ${number(MAX_PROSE)} characters long. ${over}`;
}

/** A count, once the limit is near enough to matter. */
export function lengthNote({ length }: string): string {
  return length < COUNTS_FROM ? "" : `${number(length)} of ${number(MAX_PROSE)} characters`;
}
