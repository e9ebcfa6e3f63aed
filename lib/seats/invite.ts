import { z } from "zod";
import type { Seat } from "@/lib/game/loaded-game";
import { address } from "@/lib/platform/mail-address";
import { withinLimit } from "@/lib/platform/rate-limit";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { outboxRow } from "@/lib/transaction/outbox-row";
import { addInvitation, type Invitation } from "./invitations";

const role = z.enum(["player", "spectator"]).default("player");
export const ONLY_REAL = refuse(
  "refused",
  "A practice table is yours alone. Start a game to invite others.",
);

/** Makes a link that admits anyone who has it. */
export const createInvitationLink = command({
  does: "make an invitation link",
  who: "gm",
  input: z.object({ role }),
  async run({ db, table, now }, _me, { role }) {
    if (table.game.kind !== "real") return ONLY_REAL;
    await addInvitation(db, { gameId: table.game.id, role, email: null }, now);
    return DONE;
  },
});

/** Mails an invitation to each address in a list, however it was typed or pasted. */
export const inviteByMail = command({
  does: "invite people",
  who: "gm",
  input: z.object({
    addresses: z.string().max(5000, "can be at most 5,000 characters long"),
    role,
  }),
  async run(tx, me, { addresses, role }) {
    const { db, now, table } = tx;
    if (table.game.kind !== "real") return ONLY_REAL;
    const emails = new Set<string>();
    for (const typed of splitAddresses(addresses)) {
      const parsed = address.safeParse(typed);
      if (!parsed.success) return refuse("invalid", `“${typed}” is not a mail address.`);
      emails.add(parsed.data);
    }
    if (emails.size === 0) return refuse("invalid", "Give at least one mail address.");

    for (const email of emails) {
      const invitation = await addInvitation(db, { gameId: table.game.id, role, email }, now);
      const mailed = await mailInvitation(tx, me, invitation);
      if (!mailed.ok) return mailed;
    }
    return DONE;
  },
});

/** Mails an invitation that has an address, within the sender's daily limit. */
export async function mailInvitation(
  { db, now, settings, added }: GameTransaction,
  me: Seat,
  { id: invitationId, gameId, email }: Invitation,
): Promise<Result> {
  if (!email) return DONE;
  const most = settings.invitationsPerDay;
  const limit = { key: `invite:${me.member.userId}`, most, seconds: 86_400 };
  if (!(await withinLimit(db, limit, now))) {
    return refuse(
      "rate-limited",
      `You can mail ${most} invitations a day. Share the link instead.`,
    );
  }
  added.outbox.push(
    outboxRow({ gameId, address: email }, { kind: "invitation", invitationId }, now),
  );
  return DONE;
}

/** Drops the display names in `"Doe, Jo" <jo@example.org>`, then splits at anything between. */
function splitAddresses(list: string): string[] {
  return list
    .replace(/"[^"]*"/g, " ")
    .replace(/[^,;\n<>@]*<([^<>]*)>/g, (whole, inner: string, at: number, all: string) =>
      // A bare address may come just before the name. The match then starts with that address's
      // domain, so keep it.
      all[at - 1] === "@" ? `${whole.split(/\s/)[0]} ${inner} ` : ` ${inner} `,
    )
    .split(/[\s,;]+/)
    .filter(Boolean);
}

export const revokeInvitation = command({
  does: "withdraw an invitation",
  who: "gm",
  input: z.object({ invitationId: id }),
  async run({ db, table, now }, _me, { invitationId }) {
    const revoked = await db
      .updateTable("invitations")
      .set({ revokedAt: now })
      .where("id", "=", invitationId)
      .where("gameId", "=", table.game.id)
      .returning("id")
      .executeTakeFirst();
    return revoked ? DONE : refuse("not-found", "That invitation is not for this game.");
  },
});
