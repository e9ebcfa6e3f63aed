import { MAX_PROSE } from "@/lib/engine/sizes";

const COUNTS_FROM = MAX_PROSE * 0.9;

const number = (amount: number): string => amount.toLocaleString("en");

/** The error message for a text that is too long to send, or "". */
export function lengthProblem({ length }: string): string {
  if (length <= MAX_PROSE) return "";
  const over = `This is ${number(length - MAX_PROSE)} over, and all of it is kept.`;
  return `A post can be at most ${number(MAX_PROSE)} characters long. ${over}`;
}

/** A character count once the text is near the limit, or "". */
export function lengthNote({ length }: string): string {
  return length < COUNTS_FROM ? "" : `${number(length)} of ${number(MAX_PROSE)} characters`;
}
