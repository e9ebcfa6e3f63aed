import { z } from "zod";
import type { Db } from "@/db/connection";
import { optionalLabel } from "@/lib/engine/limits";
import { DONE, parse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { isTimeZone } from "@/lib/platform/time-zones";

/** Saves the time zone that the browser reports, unless the person already has one. */
export async function suggestTimeZone(db: Db, userId: string, timeZone: string): Promise<void> {
  if (!isTimeZone(timeZone)) return;
  await db
    .updateTable("User")
    .set({ timeZone })
    .where("id", "=", userId)
    .where("timeZone", "is", null)
    .execute();
}

export interface Account {
  email: string;
  name: string | null;
  timeZone: string | null;
  /** An address that has been asked for and not yet confirmed. */
  newAddress: string | null;
}

export async function readAccount(db: Db, userId: string, now: Date): Promise<Account | undefined> {
  return db
    .selectFrom("User")
    .leftJoin("addressChanges", (join) =>
      join.onRef("userId", "=", "User.id").on("expiresAt", ">", now),
    )
    .select(["email", "name", "timeZone", "address as newAddress"])
    .where("User.id", "=", userId)
    .executeTakeFirst();
}

const profile = z.object({
  name: optionalLabel,
  timeZone: z.string().refine(isTimeZone, "is not one that Vigil knows, such as Europe/Lisbon"),
});

/**
 * The name is the default for new games. Each existing game keeps the name that was given there.
 */
export async function saveProfile(
  { db }: Services,
  userId: string,
  given: unknown,
): Promise<Result> {
  const input = parse(profile, given);
  if (!input.ok) return input;
  const { name, timeZone } = input.value;
  await db
    .updateTable("User")
    .set({ name: name || null, timeZone })
    .where("id", "=", userId)
    .execute();
  return DONE;
}

/** A name to suggest to a newcomer: "Dee" for dee.lark@example.org. */
export function nameFromAddress(email: string): string {
  const word = /\p{L}[\p{L}\p{M}]{0,29}(?=.*@)/u.exec(email)?.[0] ?? "";
  return word.replace(/^./u, (initial) => initial.toUpperCase());
}
