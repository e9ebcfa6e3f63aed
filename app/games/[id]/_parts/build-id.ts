import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

const folder = process.env.VIGIL_BUILD_DIR || ".next";
const file = path.join(/* turbopackIgnore: true */ process.cwd(), folder, "BUILD_ID");

/**
 * Names the build that is running. A rebuild can keep its actions' ids, so Next won't always turn an
 * old page away. It is read at run time, since a value in the code would spoil the build's cache.
 */
export const BUILD_ID = existsSync(/* turbopackIgnore: true */ file)
  ? readFileSync(/* turbopackIgnore: true */ file, "utf8")
  : (process.env.VERCEL_DEPLOYMENT_ID ?? "");
