import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isPackaged, PACKAGE_BUILD, Problem } from "./project.mjs";
import { pushKeys } from "./push-keys.mjs";

/**
 * The settings that the launcher adds to the server's.
 * @param {import("./plan.mjs").Plan} plan
 * @param {import("./project.mjs").Environment} env
 */
export function serverEnv({ local, url, port, dataFolder }, env) {
  const authSecret = env.AUTH_SECRET || storedSecret(dataFolder, "auth");
  return {
    PORT: String(port),
    AUTH_URL: url,
    AUTH_SECRET: authSecret,
    ...pushKeys(authSecret, env),
    CRON_SECRET: env.CRON_SECRET || storedSecret(dataFolder, "cron"),
    // Emptied, not removed: Next would fill a missing setting from a .env file.
    VIGIL_LOCAL_KEY: local ? storedSecret(dataFolder, "local-key") : "",
    VIGIL_DATA_DIR: dataFolder,
    NEXT_TELEMETRY_DISABLED: "1",
    ...(isPackaged && { VIGIL_BUILD_DIR: PACKAGE_BUILD }),
  };
}

/**
 * A random value that outlives the process, so that sessions and links survive a restart.
 * @param {string} dataFolder
 * @param {string} name
 */
function storedSecret(dataFolder, name) {
  const file = path.join(dataFolder, "secrets", name);
  try {
    const kept = keptSecret(dataFolder, name);
    if (kept) return kept;
    const secret = randomBytes(32).toString("base64url");
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, secret, { mode: 0o600 });
    return secret;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Problem(
      `The data folder cannot be used (${reason}). Set VIGIL_DATA_DIR to a folder you can write to.`,
    );
  }
}

/**
 * A secret that an earlier start made, or "".
 * @param {string} dataFolder
 * @param {string} name
 */
export function keptSecret(dataFolder, name) {
  const file = path.join(dataFolder, "secrets", name);
  return existsSync(file) ? readFileSync(file, "utf8").trim() : "";
}
