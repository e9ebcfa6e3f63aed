import { inProject, Problem } from "./project.mjs";

/** @typedef {import("./project.mjs").Environment} Environment */

/**
 * @typedef {object} Plan
 * @property {boolean} local Whether mail goes to the inbox page, which only this computer may see.
 * @property {string} host The address to listen on.
 * @property {number} port
 * @property {string} url Where players find Vigil.
 * @property {string} dataFolder
 * @property {number} tickSeconds
 */

export const LOOPBACK = "127.0.0.1";

/** Any one of these ends local mode. */
export const HOSTING_SETTINGS = ["DATABASE_URL", "POSTGRES_URL", "SMTP_URL", "AUTH_URL"];

export const UNPOOLED = {
  DATABASE_URL: "DATABASE_URL_UNPOOLED",
  POSTGRES_URL: "POSTGRES_URL_NON_POOLING",
};

/**
 * Decides how to run from the settings alone, or refuses. An empty setting counts as unset.
 * @param {Environment} env
 * @returns {Plan}
 */
export function planFrom(env) {
  checkDatabaseUrls(env);
  checkUrl(env, "SMTP_URL", ["smtp:", "smtps:"], "smtps://user:password@mail.example.org:465");
  const publicUrl = checkUrl(env, "AUTH_URL", ["http:", "https:"], "https://vigil.example.org");
  if (publicUrl && publicUrl.href !== `${publicUrl.origin}/`) {
    throw new Problem("AUTH_URL must be a site's address alone, like https://vigil.example.org.");
  }
  for (const [pooled, unpooled] of Object.entries(UNPOOLED)) {
    if (env[unpooled] && !env[pooled]) {
      throw new Problem(`${pooled} is missing. ${unpooled} is used only for migrations.`);
    }
  }
  const hosting = HOSTING_SETTINGS.find((name) => env[name]);
  if (hosting && !env.SMTP_URL) {
    throw new Problem(
      `SMTP_URL is missing. With ${hosting} set, players sign in by real mail. ` +
        `Set SMTP_URL, or unset ${hosting} to try Vigil on this computer alone.`,
    );
  }

  const port = wholeNumber(env, "PORT", 3000, 65_535);
  const isPublic = publicUrl && !["localhost", LOOPBACK, "[::1]"].includes(publicUrl.hostname);
  return {
    local: !hosting,
    host: (publicUrl && env.VIGIL_HOST) || (isPublic ? "0.0.0.0" : LOOPBACK),
    port,
    url: (publicUrl ?? new URL(`http://localhost:${port}`)).origin,
    dataFolder: inProject(env.VIGIL_DATA_DIR || ".vigil"),
    tickSeconds: wholeNumber(env, "VIGIL_TICK_SECONDS", 30, 86_400),
  };
}

/** @param {Environment} env */
export function checkDatabaseUrls(env) {
  for (const name of Object.entries(UNPOOLED).flat()) {
    // Postgres allows a user without a host, for a Unix socket; `URL` doesn't.
    const parseable = { [name]: env[name]?.replace("@/", "@localhost/") };
    const example = "postgres://user:password@db.example.org:5432/vigil";
    checkUrl(parseable, name, ["postgres:", "postgresql:"], example);
  }
}

/**
 * The message never repeats the value, which may hold a password.
 * @param {Environment} env
 * @param {string} name
 * @param {string[]} schemes
 * @param {string} example
 */
function checkUrl(env, name, schemes, example) {
  const value = env[name];
  if (!value) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && !url.hash && schemes.some((scheme) => url.href.startsWith(`${scheme}//`))) return url;
  const hint = example.includes("@") ? " In a password, percent-encode any of / ? # @ %." : "";
  throw new Problem(`${name} is not a URL like ${example}.${hint}`);
}

/**
 * @param {Environment} env
 * @param {string} name
 * @param {number} fallback
 * @param {number} most
 */
function wholeNumber(env, name, fallback, most) {
  const text = env[name]?.trim();
  if (!text) return fallback;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Problem(`${name} must be a whole number from 1 to ${most}, not "${text}".`);
}
