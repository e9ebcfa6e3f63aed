import { z } from "zod";
import type { Db } from "@/db/connection";
import type { LoadedGame, OpenTurn } from "@/lib/game/loaded-game";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE, refuse } from "@/lib/platform/result";
import { command } from "@/lib/transaction/command";
import { hoursOf } from "../preferences/addressee";
import { quietEnds } from "../preferences/hours";

/** Discord's ids are 17 to 20 digits. People also paste one as a mention, `<@…>`. */
const DISCORD_ID = /^(?:<@!?(\d{17,20})>|(\d{17,20}))$/;

export async function readDiscordPing(db: Db, memberId: string): Promise<string> {
  const ping = await db
    .selectFrom("discordPings")
    .select("discordId")
    .where("memberId", "=", memberId)
    .executeTakeFirst();
  return ping?.discordId ?? "";
}

/** Asks to be pinged for one's own turns in this game, or with an empty id to stop. */
export const setDiscordPing = command({
  does: "be pinged on Discord",
  who: "playing",
  input: z.object({ discordId: z.string().trim(), was }),
  async run({ db }, { member: { id: memberId, userId } }, input) {
    if (!userId) throw new Error("A caller has no account.");
    const [, mentioned, bare] = DISCORD_ID.exec(input.discordId) ?? [];
    const discordId = mentioned ?? bare ?? "";
    if (discordId === "" && input.discordId !== "") {
      return refuse("invalid", "A Discord user ID is a number of 17 to 20 digits, not a name.");
    }
    const present = await readDiscordPing(db, memberId);
    const stale = changedSince(
      { was: input.was, present, wanted: discordId },
      present ? `Your pings now go to ${present}.` : "Your pings have been turned off.",
    );
    if (stale) return stale;
    await db.deleteFrom("discordPings").where("memberId", "=", memberId).execute();
    if (discordId) {
      await db.insertInto("discordPings").values({ memberId, userId, discordId }).execute();
    }
    return DONE;
  },
});

/** The Discord ids of those who have one of these turns, asked for a ping, and aren't asleep. */
export async function whomToPing(
  db: Db,
  { seats }: LoadedGame,
  turns: OpenTurn[],
  now: Date,
): Promise<string[]> {
  const memberIds = seats
    .filter(({ id, member }) => !member.leftAt && turns.some(({ seatId }) => seatId === id))
    .map(({ member }) => member.id);
  if (memberIds.length === 0) return [];
  const rows = await db
    .selectFrom("discordPings")
    .innerJoin("User", "User.id", "discordPings.userId")
    .leftJoin("mailHours", "mailHours.userId", "User.id")
    .select(["discordId", "timeZone", "quietFrom", "quietUntil", "digestHour"])
    .where("memberId", "in", memberIds)
    .orderBy("discordId")
    .execute();
  const awake = rows.filter((row) => !quietEnds(hoursOf(row), now));
  return [...new Set(awake.map(({ discordId }) => discordId))];
}
