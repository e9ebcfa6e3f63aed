import { sql } from "kysely";

// A guest is someone who is trying a guided story without an account. Their row in `User` holds no
// mail address, so nothing can be mailed to it and no sign-in can claim it.

/** How long a guest is kept after they last started a story. */
export const GUEST_DAYS = 2;

/**
 * The most text that a guest keeps, and apart from it the most in drafts. A story takes a few
 * kilobytes. Guests cost nothing to make, and what they keep takes room from real games.
 */
export const GUEST_TEXT_MB = 0.1;

/** What stands in a guest's `email` column. */
export function guestName(userId: string): string {
  return `guest:${userId}`;
}

export function isGuest({ email }: { email: string }): boolean {
  return /^guest:[^@]*$/.test(email);
}

/** `isGuest`, for a query on `User`. The index `guests_by_age` has the same condition. */
export const IS_GUEST = sql<boolean>`"user".email ~ '^guest:[^@]*$'`;
