import { gmOf, type LoadedGame } from "@/lib/game/loaded-game";
import { invitationPath, type Invitation } from "@/lib/seats/invitations";
import { note, paragraphs, type Letter } from "./letter";

export function signInLetter(link: string): Letter {
  return {
    subject: "Sign in to Vigil",
    masthead: "Vigil",
    heading: "Your way in",
    blocks: [
      ...paragraphs("This link signs you in, on whichever device you open it. It works once."),
      { kind: "button", label: "Sign in", url: link },
      note("If you didn't ask for it, ignore this mail. Nobody can sign in as you without it."),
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

export function invitationLetter(
  origin: string,
  table: LoadedGame,
  invitation: Invitation,
): Letter {
  const { game, ruleset } = table;
  const host = gmOf(table).member.name;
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
      ...paragraphs(how),
      {
        kind: "button",
        label: plays ? "Take a seat" : "Watch the game",
        url: origin + invitationPath(invitation),
      },
      note(
        "The link admits one person. If you don't want it, ignore this mail: no more will follow.",
      ),
    ],
  };
}
