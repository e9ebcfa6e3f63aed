import { Panel } from "@/components/ui/panel";
import type { DiscordStatus } from "@/lib/mail/discord/status";
import { DiscordForm } from "./discord-form";
import { DiscordPingForm } from "./discord-ping-form";

function describe(status: DiscordStatus | null): string {
  if (!status) return "Vigil can say whose turn it is in your group’s Discord channel.";
  if (status.isStopped) return "Discord no longer knows this webhook, so nothing is announced.";
  if (status.problem) return `The last message didn’t reach Discord. ${status.problem}`;
  return status.carriesStory
    ? "Connected. Turns and the story’s public posts appear in the channel."
    : "Connected. Turns are announced in the channel, without any story text.";
}

interface DiscordPanelProps {
  status: DiscordStatus | null;
  isGm: boolean;
  /** The viewer's Discord id, or "" for no pings; `null` if they take no turns. */
  ping: string | null;
}

/** Everyone can see what is sent to Discord. Only the GM can change it. */
export function DiscordPanel({ status, isGm, ping }: DiscordPanelProps) {
  if (!status && !isGm) return null;
  return (
    <Panel title="Discord">
      <p
        aria-live="polite"
        className={status?.isStopped || status?.problem ? "text-alarm" : "text-soft"}
      >
        {describe(status)}
      </p>
      {isGm && <DiscordForm status={status} />}
      {status && ping !== null && <DiscordPingForm saved={ping} />}
    </Panel>
  );
}
