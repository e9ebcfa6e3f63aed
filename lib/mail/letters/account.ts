import { gmOf, type LoadedGame } from "@/lib/game/loaded-game";
import { characterOffered } from "@/lib/seats/admission";
import { PASS_DAYS } from "@/lib/seats/invitation-pass";
import { invitationPath, type Invitation } from "@/lib/seats/invitations";
import { note, paragraphs, type Block, type Letter } from "./letter";

export const CODE_DIGITS = 8;
export const CODE_MINUTES = 15;

export function signInLetter(link: string, code?: string): Letter {
  const orCode: Block[] = code
    ? [
        ...paragraphs(`Or type this code on any device, within ${CODE_MINUTES} minutes:`),
        { kind: "code", code },
      ]
    : [];
  return {
    subject: "Sign in to Vigil",
    masthead: "Vigil",
    heading: "Your way in",
    blocks: [
      ...paragraphs("This link signs you in, on whichever device you open it. It works once."),
      { kind: "button", label: "Sign in", url: link },
      ...orCode,
      note("Share this mail with nobody. If you didn't ask for it, ignore it."),
    ],
  };
}

export function newAddressLetter(link: string): Letter {
  return {
    subject: "Confirm your new address for Vigil",
    masthead: "Vigil",
    heading: "Is this your new address?",
    blocks: [
      ...paragraphs("Open this link within a day, in a browser where you are signed in to Vigil."),
      { kind: "button", label: "Confirm this address", url: link },
      note("If you didn't ask for it, ignore this mail. Nothing changes, and no more will follow."),
    ],
  };
}

/** With a `pass`, the link also makes its reader an account. */
export function invitationLetter(
  origin: string,
  table: LoadedGame,
  invitation: Invitation,
  pass: string | null,
): Letter {
  const { game, ruleset } = table;
  const host = gmOf(table).member.name;
  const character = characterOffered(table, invitation);
  const url = origin + invitationPath(invitation);
  const plays = invitation.role === "player";
  const pace =
    game.turnHours === null ? "with no deadlines" : `with ${game.turnHours} hours a turn`;
  const how = plays
    ? `It is played by post, ${pace}: you write when you can, and Vigil mails you when it is your turn.`
    : "It is played by post, and you can read along as it is written.";
  return {
    subject: `${host} invites you to ${game.title}`,
    masthead: "An invitation",
    heading: game.title,
    accent: ruleset.accent,
    blocks: [
      ...paragraphs(
        `${host} invites you to ${plays ? "play" : "watch"} a game of ${ruleset.title}.`,
      ),
      ...paragraphs(ruleset.pitch),
      ...(character ? paragraphs(`You would take over a seat, and play ${character}.`) : []),
      ...paragraphs(how),
      {
        kind: "button",
        label: plays ? "Take a seat" : "Watch the game",
        url: pass ? `${url}?pass=${pass}` : url,
      },
      note(
        pass
          ? `For ${PASS_DAYS} days that link also signs you in, so don't forward this mail. To pass the invitation on, send this link instead:\n${url}`
          : "The link admits one person.",
      ),
      note("If you don't want to join, ignore this mail."),
    ],
  };
}
