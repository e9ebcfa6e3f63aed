import { z } from "zod";

export type DiscordAnswer =
  | { kind: "posted"; channelId?: string }
  /** The webhook was deleted, or its token is wrong. */
  | { kind: "gone" }
  /** Discord will never take this message. A forum channel takes one only in a thread that exists. */
  | { kind: "rejected"; problem: string; needsThread: boolean }
  | { kind: "later"; problem: string; waitMs?: number };

export interface DiscordMessage {
  content: string;
  /** The only users whom it may ping. */
  pings: string[];
  /** In a forum channel: the post to add to, or the title of a new one. */
  thread?: { id: string } | { name: string };
}

export type DiscordTransport = (
  webhookUrl: string,
  message: DiscordMessage,
) => Promise<DiscordAnswer>;

const WEBHOOK =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{1,24})\/([\w-]{1,200})\/?(?:\?(?:\w+=\w+&)*?(?:thread_id=(\d{1,24})(?:&\w+=\w+)*|\w+=\w+))?$/;

/** Link previews would only show Vigil's sign-in page, or whatever a post links to. */
const SUPPRESS_EMBEDS = 4;
const LONGEST_WAIT_SECONDS = 3600;

const UNKNOWN_CHANNEL = 10003;
const FORUM_NEEDS_THREAD = 220001;

const PASTE_A_POST =
  "Open a post there, and paste the webhook’s address with ?thread_id= and that post’s ID after it.";

/** By Discord's error code. */
const PROBLEMS: Record<number, string> = {
  [UNKNOWN_CHANNEL]: "The thread in the webhook’s address no longer exists.",
  [FORUM_NEEDS_THREAD]: `This is a forum channel. ${PASTE_A_POST}`,
  40067: `This forum requires a tag on each post. ${PASTE_A_POST}`,
  160005: "The thread is locked. Unlock it, or connect again.",
};

const answerBody = z.object({
  retry_after: z.number().positive().optional(),
  code: z.number().optional(),
  channel_id: z
    .string()
    .regex(/^\d{1,24}$/)
    .optional(),
});

/** A pasted webhook URL, rebuilt from its parts on Discord's own host; `null` for anything else. */
export function webhookUrl(pasted: string): string | null {
  const [, id, token, thread] = WEBHOOK.exec(pasted.trim()) ?? [];
  if (!id || !token) return null;
  return `https://discord.com/api/webhooks/${id}/${token}${thread ? `?thread_id=${thread}` : ""}`;
}

/** `origin` is this site, which Discord asks a caller to name. */
export function discordTransport(origin: string, request: typeof fetch = fetch): DiscordTransport {
  return async (stored, { content, pings, thread }) => {
    const checked = webhookUrl(stored);
    if (!checked) return { kind: "gone" };
    const url = new URL(checked);
    url.searchParams.set("wait", "true");
    if (thread && "id" in thread) url.searchParams.set("thread_id", thread.id);
    const body = {
      content,
      allowed_mentions: { parse: [], users: pings },
      flags: SUPPRESS_EMBEDS,
      ...(thread && "name" in thread && { thread_name: thread.name }),
    };
    try {
      const response = await request(url, {
        method: "POST",
        headers: { "Content-Type": "application/json", "User-Agent": `DiscordBot (${origin}, 1)` },
        body: JSON.stringify(body),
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
  const { code = 0, retry_after: seconds, channel_id } = answerBody.safeParse(body).data ?? {};
  if (status < 300) return { kind: "posted", channelId: channel_id };
  if (status === 401 || (status === 404 && code !== UNKNOWN_CHANNEL)) return { kind: "gone" };
  const problem = PROBLEMS[code] ?? `Discord answered ${status}${code ? `, error ${code}` : ""}.`;
  const needsThread = code === FORUM_NEEDS_THREAD || code === UNKNOWN_CHANNEL;
  if (status !== 429 && status < 500) return { kind: "rejected", problem, needsThread };
  const waitMs = seconds && Math.ceil(Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000);
  return { kind: "later", problem, waitMs };
}
