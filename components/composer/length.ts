/** lib/engine/limits.ts has the same number, but would bring Zod to the browser with it. */
export const MOST_CHARACTERS = 50_000;
const COUNTS_FROM = MOST_CHARACTERS * 0.9;

const number = (amount: number): string => amount.toLocaleString("en");

/** Why a text is too long to send, or nothing. */
export function lengthProblem({ length }: string): string {
  if (length <= MOST_CHARACTERS) return "";
  const over = `This is ${number(length - MOST_CHARACTERS)} over, and all of it is kept.`;
  return `A post can be at most ${number(MOST_CHARACTERS)} characters long. ${over}`;
}

/** A count, once the limit is near enough to matter. */
export function lengthNote({ length }: string): string {
  return length < COUNTS_FROM ? "" : `${number(length)} of ${number(MOST_CHARACTERS)} characters`;
}
