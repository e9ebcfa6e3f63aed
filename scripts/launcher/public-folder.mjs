import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LOOPBACK_NAMES } from "../../lib/platform/url-settings.mjs";
import { Problem } from "./project.mjs";

/**
 * A server that loses its settings must not come back in local mode, where its players' mail would
 * go to the inbox page and count as sent. So a public server leaves a marker file in its data folder.
 * @param {import("./plan.mjs").Plan} plan
 */
export function refuseLocalIfPublic({ local, dataFolder }) {
  const mark = path.join(dataFolder, "public");
  if (!local || !existsSync(mark)) return;
  throw new Problem(
    "AUTH_URL and SMTP_URL are missing, and this data folder belongs to a public server. " +
      `Set them again, or delete ${mark} to open it in local mode.`,
  );
}

/** @param {import("./plan.mjs").Plan} plan */
export function rememberIfPublic({ url, dataFolder }) {
  const mark = path.join(dataFolder, "public");
  if (LOOPBACK_NAMES.includes(new URL(url).hostname) || existsSync(mark)) return;
  // With Postgres and its own secrets, a server has no data folder and may have no disk.
  if (existsSync(path.join(dataFolder, "postgres"))) writeFileSync(mark, `${url}\n`);
}
