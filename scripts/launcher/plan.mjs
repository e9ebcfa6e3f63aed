import path from "node:path";
import {
  databaseUrlFaults,
  HOSTING_SETTINGS,
  LOOPBACK_NAMES,
  unpairedFaults,
  UNPOOLED,
  urlFaults,
} from "../../lib/platform/url-settings.mjs";
import { home, Problem } from "./project.mjs";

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

export { HOSTING_SETTINGS, UNPOOLED };

/**
 * Decides how to run from the settings alone, or refuses. An empty setting counts as unset.
 * @param {Environment} env
 * @returns {Plan}
 */
export function planFrom(env) {
  refuse([...urlFaults(env), ...unpairedFaults(env)]);
  const hosting = HOSTING_SETTINGS.find((name) => env[name]);
  if (hosting && !env.SMTP_URL) {
    throw new Problem(
      `SMTP_URL is missing. With ${hosting} set, players sign in by real mail. ` +
        `Set SMTP_URL, or unset ${hosting} to try Vigil on this computer alone.`,
    );
  }

  const port = wholeNumber(env, "PORT", 3000, 65_535);
  const publicUrl = env.AUTH_URL ? new URL(env.AUTH_URL) : undefined;
  const isPublic = publicUrl && !LOOPBACK_NAMES.includes(publicUrl.hostname);
  return {
    local: !hosting,
    host: (publicUrl && env.VIGIL_HOST) || (isPublic ? "0.0.0.0" : LOOPBACK),
    port,
    url: (publicUrl ?? new URL(`http://localhost:${port}`)).origin,
    dataFolder: dataFolderFrom(env),
    tickSeconds: wholeNumber(env, "VIGIL_TICK_SECONDS", 30, 86_400),
  };
}

/** @param {Environment} env */
export function dataFolderFrom(env) {
  return path.resolve(home, env.VIGIL_DATA_DIR || ".vigil");
}

/** @param {Environment} env */
export function checkDatabaseUrls(env) {
  refuse(databaseUrlFaults(env));
}

/** @param {string[]} faults */
function refuse(faults) {
  if (faults.length > 0) throw new Problem(faults.join("\n"));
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
