import { Panel } from "@/components/ui/panel";
import type { DiscordStatus } from "@/lib/mail/discord/status";
import { DiscordForm } from "./discord-form";

function describe(status: DiscordStatus | null): string {
  if (!status) return "Vigil can say whose turn it is in your group’s Discord channel.";
  if (status.isStopped) return "Discord no longer knows this webhook, so nothing is announced.";
  return status.carriesStory
    ? "Connected. Turns and the story’s public posts appear in the channel."
    : "Connected. Turns are announced in the channel, without any story text.";
}

/** Everyone can see what is sent to Discord. Only the GM can change it. */
export function DiscordPanel({ status, isGm }: { status: DiscordStatus | null; isGm: boolean }) {
  if (!status && !isGm) return null;
  return (
    <Panel title="Discord">
      <p aria-live="polite" className={status?.isStopped ? "text-alarm" : "text-soft"}>
        {describe(status)}
      </p>
      {isGm && <DiscordForm status={status} />}
    </Panel>
  );
}
