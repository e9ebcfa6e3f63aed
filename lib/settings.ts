import { z } from "zod";

const whole = (fallback: number) => z.coerce.number().int().min(0).default(fallback);

const environment = z.object({
  AUTH_URL: z.url(),
  AUTH_SECRET: z.string(),
  SMTP_URL: z.url().optional(),
  MAIL_FROM: z.string().optional(),
  REPLY_ADDRESS: z
    .string()
    .trim()
    .regex(/^[\w.-]{1,39}@[\w.-]+$/, "should look like reply@example.org, with no + in it")
    .optional(),
  INBOUND_MAIL_SECRET: z.string().optional(),
  CRON_SECRET: z.string().optional(),
  VIGIL_LOCAL_KEY: z.string().optional(),
  DATABASE_URL: z.string().optional(),
  POSTGRES_URL: z.string().optional(),
  VIGIL_OWN_TURN_MAIL_DELAY_SECONDS: whole(900),
  VIGIL_TURN_MAIL_GAP_SECONDS: whole(600),
  VIGIL_WRITES_PER_MINUTE: whole(120),
  VIGIL_SIGN_IN_MAILS_PER_HOUR: whole(5),
  VIGIL_SIGN_IN_MAILS_PER_CLIENT: whole(30),
  VIGIL_INVITATIONS_PER_DAY: whole(50),
});

export interface Settings {
  /** Where people reach Vigil, with no trailing slash. */
  origin: string;
  authSecret: string;
  smtpUrl: string | null;
  mailFrom: string;
  /** Replies come to this address, with a token after a plus sign. */
  replyAddress: string;
  /** Without it no mail is taken in, and none invites a reply. */
  inboundMailSecret: string | null;
  cronSecret: string | null;
  /** Set in local mode only, where it opens the inbox. */
  localKey: string | null;
  ownTurnMailDelaySeconds: number;
  turnMailGapSeconds: number;
  writesPerMinute: number;
  signInMailsPerHour: number;
  signInMailsPerClient: number;
  invitationsPerDay: number;
}

/** Throws a message that names every setting that is missing or wrong, and none of their values. */
export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const parsed = environment.safeParse(given);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path: [name], message }) =>
      String(name) in given ? `${String(name)}: ${message}` : `${String(name)} is not set`,
    );
    throw new Error(`Vigil can't start. ${faults.join(". ")}.`);
  }
  const env = parsed.data;
  const url = new URL(env.AUTH_URL);
  const isLocal =
    url.hostname === "localhost" && !env.SMTP_URL && !env.DATABASE_URL && !env.POSTGRES_URL;
  const localKey = (isLocal && env.VIGIL_LOCAL_KEY) || null;
  if (!localKey && !env.SMTP_URL) throw new Error("Vigil can't start. SMTP_URL is not set.");
  return {
    origin: url.origin,
    authSecret: env.AUTH_SECRET,
    smtpUrl: env.SMTP_URL ?? null,
    mailFrom: env.MAIL_FROM ?? `Vigil <vigil@${url.hostname}>`,
    replyAddress: env.REPLY_ADDRESS ?? `reply@${url.hostname}`,
    inboundMailSecret: env.INBOUND_MAIL_SECRET ?? null,
    cronSecret: env.CRON_SECRET ?? null,
    localKey,
    ownTurnMailDelaySeconds: env.VIGIL_OWN_TURN_MAIL_DELAY_SECONDS,
    turnMailGapSeconds: env.VIGIL_TURN_MAIL_GAP_SECONDS,
    writesPerMinute: env.VIGIL_WRITES_PER_MINUTE,
    signInMailsPerHour: env.VIGIL_SIGN_IN_MAILS_PER_HOUR,
    signInMailsPerClient: env.VIGIL_SIGN_IN_MAILS_PER_CLIENT,
    invitationsPerDay: env.VIGIL_INVITATIONS_PER_DAY,
  };
}

let cached: Settings | undefined;

export function settings(): Settings {
  return (cached ??= readSettings(process.env));
}
