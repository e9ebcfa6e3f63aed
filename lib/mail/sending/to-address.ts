import { loadGame } from "@/lib/game/load-game";
import { gmOf, isOccupied } from "@/lib/game/loaded-game";
import { DONE } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { DAY } from "@/lib/platform/time";
import { livePass } from "@/lib/seats/invitation-pass";
import { invitationProblem } from "@/lib/seats/invitations";
import { transactUnseated } from "@/lib/transaction/transact";
import { CODE_MINUTES, invitationLetter, newAddressLetter, signInLetter } from "../letters/account";
import { paragraphs, type Letter } from "../letters/letter";
import type { LeasedRow } from "../outbox/queue";
import { findUserIdByEmail } from "../preferences/addressee";
import { deliver, messageIdFor } from "./deliver";
import { drop, type DrainContext } from "./drain-context";

/** No sign-in link is valid for longer, so an older row is dropped unsent. */
const SIGN_IN_LIFE_MS = DAY;

/** Mails an address that has no seat, and so no preferences. Each row is one mail, sent at once. */
export async function mailAddress(
  drain: DrainContext,
  address: string,
  row: LeasedRow,
): Promise<void> {
  const { services } = drain;
  const game = await (row.gameId &&
    services.db
      .selectFrom("games")
      .select(["id", "kind"])
      .where("id", "=", row.gameId)
      .executeTakeFirst());
  if (game && game.kind === "sample") return drop(drain, [row], "A sample game mails nobody.");
  const letter = await composeAddressLetter(services, row);
  if (!letter) return drop(drain, [row], "Its link no longer works.");
  await deliver(drain, {
    rows: [row],
    messageId: messageIdFor([row], services.settings),
    to: address,
    letter,
    practice: game && game.kind === "practice" ? { gameId: game.id, name: address } : undefined,
  });
  if (game && row.intent.kind === "invitation") await refreshGm(services, game.id);
}

/** Makes the GM's open table redraw, to show what became of an invitation. */
async function refreshGm(services: Services, gameId: string): Promise<void> {
  await transactUnseated(services, gameId, ({ audiencesToRefresh }) => {
    audiencesToRefresh.add("gm");
    return DONE;
  });
}

async function composeAddressLetter(
  services: Services,
  { intent, createdAt }: LeasedRow,
): Promise<Letter | null> {
  const { db, settings } = services;
  switch (intent.kind) {
    case "sign-in": {
      const age = services.now().getTime() - createdAt.getTime();
      const code = age < CODE_MINUTES * 60_000 ? intent.code : undefined;
      return age < SIGN_IN_LIFE_MS ? signInLetter(intent.link, code) : null;
    }
    case "new-address":
      return newAddressLetter(intent.link);
    case "invitation": {
      const invitation = await db
        .selectFrom("invitations")
        .selectAll()
        .where("id", "=", intent.invitationId)
        .executeTakeFirst();
      const table = invitation && (await loadGame(db, invitation.gameId));
      if (!table || invitationProblem(invitation) || !isOccupied(gmOf(table))) return null;
      const hasAccount = await findUserIdByEmail(db, invitation.email ?? "");
      const pass = hasAccount ? null : livePass(services, invitation);
      return invitationLetter(settings.origin, table, invitation, pass);
    }
    case "notice":
    case "receipt": {
      const { subject, text } = intent;
      return { subject, masthead: "Vigil", heading: subject, blocks: paragraphs(text) };
    }
    default:
      throw new Error(`A ${intent.kind} mail needs a member.`);
  }
}
