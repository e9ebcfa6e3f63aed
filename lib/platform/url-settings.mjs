/*
 * The checks on settings that are URLs. The launcher makes them before anything is installed, so
 * this file is plain JavaScript and imports nothing.
 */

/** Maps each database setting to the setting for the same database without its pooler. */
export const UNPOOLED = {
  DATABASE_URL: "DATABASE_URL_UNPOOLED",
  POSTGRES_URL: "POSTGRES_URL_NON_POOLING",
};

/** Setting any one of these turns local mode off. */
export const HOSTING_SETTINGS = ["DATABASE_URL", "POSTGRES_URL", "SMTP_URL", "AUTH_URL"];

export const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

/** @typedef {Record<string, string | undefined>} Environment */

/**
 * A sentence for each fault. None repeats a value, which may hold a password.
 * @param {Environment} env
 */
export function urlFaults(env) {
  const site = "https://vigil.example.org";
  const mail = "smtps://user:password@mail.example.org:465";
  const siteFaults = formFaults("AUTH_URL", env.AUTH_URL, ["http:", "https:"], site);
  if (env.AUTH_URL && siteFaults.length === 0) {
    const { href, origin } = new URL(env.AUTH_URL);
    // Auth.js's guides put the path of its routes in AUTH_URL, so that path is allowed.
    if (!["/", "/api/auth", "/api/auth/"].some((path) => href === origin + path)) {
      siteFaults.push(`AUTH_URL must be a site's address alone, like ${site}.`);
    }
  }
  return [
    ...databaseUrlFaults(env),
    ...formFaults("SMTP_URL", env.SMTP_URL, ["smtp:", "smtps:"], mail),
    ...siteFaults,
  ];
}

/**
 * A warning if `SMTP_URL` lets its password cross a network unencrypted, and otherwise `null`.
 * Without `requireTLS`, Nodemailer logs in even if STARTTLS isn't offered, or was stripped on the way.
 * @param {string | null | undefined} smtpUrl
 * @returns {string | null}
 */
export function passwordInClear(smtpUrl) {
  if (!smtpUrl || !URL.canParse(smtpUrl)) return null;
  const { protocol, hostname, password, searchParams } = new URL(smtpUrl);
  /** @param {string} name */
  const isOn = (name) => !["", "false", "0"].includes(searchParams.get(name) ?? "");
  const isSecure = searchParams.has("secure") ? isOn("secure") : protocol === "smtps:";
  if (!password || isSecure || LOOPBACK_NAMES.includes(hostname)) return null;
  const risk = "The password in SMTP_URL could be sent in clear.";
  const loosener = ["ignoreTLS", "opportunisticTLS"].find(isOn);
  if (loosener) return `${risk} Remove ${loosener} from it, and set requireTLS=true.`;
  if (isOn("requireTLS")) return null;
  return `${risk} Add ${searchParams.size > 0 ? "&" : "?"}requireTLS=true to it, or use smtps://.`;
}

/** @param {Environment} env */
export function databaseUrlFaults(env) {
  const example = "postgres://user:password@db.example.org:5432/vigil";
  return Object.entries(UNPOOLED)
    .flat()
    .flatMap((name) => {
      // Postgres allows a user without a host, for a Unix socket; `URL` doesn't.
      const parseable = env[name]?.replace("@/", "@localhost/");
      return formFaults(name, parseable, ["postgres:", "postgresql:"], example);
    });
}

/**
 * A server that was given only an unpooled URL would quietly keep its games somewhere else.
 * @param {Environment} env
 */
export function unpairedFaults(env) {
  if (env.DATABASE_URL || env.POSTGRES_URL) return [];
  return Object.entries(UNPOOLED)
    .filter(([, unpooled]) => env[unpooled])
    .map(([pooled, unpooled]) => `${pooled} is missing. ${unpooled} is used only for migrations.`);
}

/**
 * @param {string} name
 * @param {string | undefined} value
 * @param {string[]} schemes
 * @param {string} example
 * @returns {string[]}
 */
function formFaults(name, value, schemes, example) {
  if (!value) return [];
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && !url.hash && schemes.some((scheme) => url.href.startsWith(`${scheme}//`))) return [];
  const hint = example.includes("@") ? " In a password, percent-encode any of / ? # @ %." : "";
  return [`${name} is not a URL like ${example}.${hint}`];
}
