import { z } from "zod";

type DiscordAnswer =
  | { kind: "posted" }
  /** The webhook was deleted, or its token is wrong. */
  | { kind: "gone" }
  /** Discord will never take this message. */
  | { kind: "rejected"; problem: string }
  | { kind: "later"; problem: string; waitMs?: number };

export type DiscordTransport = (webhookUrl: string, content: string) => Promise<DiscordAnswer>;

const WEBHOOK =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{1,24})\/([\w-]{1,200})\/?(?:\?(?:\w+=\w+&)*?(?:thread_id=(\d{1,24})(?:&\w+=\w+)*|\w+=\w+))?$/;

/** Link previews would only show Vigil's sign-in page, or whatever a post links to. */
const SUPPRESS_EMBEDS = 4;
const LONGEST_WAIT_SECONDS = 3600;

const rateLimit = z.object({ retry_after: z.number().positive() });

/** A pasted webhook URL, rebuilt from its parts on Discord's own host; `null` for anything else. */
export function webhookUrl(pasted: string): string | null {
  const [, id, token, thread] = WEBHOOK.exec(pasted.trim()) ?? [];
  if (!id || !token) return null;
  return `https://discord.com/api/webhooks/${id}/${token}${thread ? `?thread_id=${thread}` : ""}`;
}

export function discordTransport(request: typeof fetch = fetch): DiscordTransport {
  return async (stored, content) => {
    const checked = webhookUrl(stored);
    if (!checked) return { kind: "gone" };
    const url = new URL(checked);
    url.searchParams.set("wait", "true");
    try {
      const response = await request(url, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
        redirect: "manual",
        signal: AbortSignal.timeout(10_000),
      });
      return answerOf(response.status, await response.json().catch(() => null));
    } catch {
      // The error may quote the URL, so it is neither kept nor logged.
      return { kind: "later", problem: "No answer from Discord." };
    }
  };
}

function answerOf(status: number, body: unknown): DiscordAnswer {
  const problem = `Discord answered ${status}.`;
  if (status < 300) return { kind: "posted" };
  if (status === 401 || status === 404) return { kind: "gone" };
  if (status !== 429 && status < 500) return { kind: "rejected", problem };
  const seconds = rateLimit.safeParse(body).data?.retry_after;
  const waitMs = seconds && Math.ceil(Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000);
  return { kind: "later", problem, waitMs };
}
