import { z } from "zod";
import { countUse } from "@/lib/limits/rates";
import { address } from "@/lib/platform/mail-address";
import { DONE, refuse } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";
import { addInvitation } from "./invitations";
import { mailInvitation, renewInvitation } from "./mail-invitation";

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
  async run({ db, settings, table, now }, me, { role }) {
    if (table.game.kind !== "real") return ONLY_REAL;
    const tooMany = await countUse({ db, settings }, me.member.userId, "link", now);
    if (tooMany) return tooMany;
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
      const details = { gameId: table.game.id, role, email };
      const invitation =
        (await renewInvitation(tx, details)) ?? (await addInvitation(db, details, now));
      const mailed = await mailInvitation(tx, me, invitation);
      if (!mailed.ok) return mailed;
    }
    return DONE;
  },
});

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
