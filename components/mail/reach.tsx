import type { Mailing, SeatReach } from "@/lib/mail/outbox/reach";
import { mayMissTurns } from "@/lib/mail/preferences/pace";

const OBSTACLES = {
  refused: "Mail to them is being refused. Ask them to change their address.",
  off: "They have turned this game’s mail off.",
  delayed: "Mail to them is held up. Vigil keeps trying.",
};

const WAITS = { digest: "They take a daily digest", quiet: "They keep long quiet hours" };

interface SeatReachProps {
  reach: SeatReach | undefined;
  /** `null` if this seat has no deadlines. */
  turnHours: number | null;
}

/** Tells the GM why mail may not bring someone to their turn, and otherwise shows nothing. */
export function SeatReachNote({ reach, turnHours }: SeatReachProps) {
  if (!reach) return null;
  const { obstacle, wait } = reach;
  const isSlow = mayMissTurns(wait.hours, turnHours);
  if (!obstacle && !isSlow) return null;
  return (
    <p className={`text-sm ${obstacle === "refused" ? "text-alarm" : "text-soft"}`}>
      {obstacle ? OBSTACLES[obstacle] : `${WAITS[wait.by]}, so a turn can run out before its mail.`}
    </p>
  );
}

/** What became of an invitation's mail. */
export function InvitationMailing({ to, mailing }: { to: string; mailing: Mailing | undefined }) {
  switch (mailing) {
    case "sent":
      return `Mailed to ${to}`;
    case "sending":
      return `Mailing ${to}…`;
    case "waiting":
      return `Not mailed to ${to} yet. Vigil keeps trying.`;
    case "failed":
      return (
        <span className="text-alarm">
          Mail to {to} didn’t arrive. Check the spelling, or share a link.
        </span>
      );
    case undefined:
      return `For ${to}`;
  }
}
