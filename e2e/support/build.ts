import { buildIfNeeded } from "../../scripts/launcher/build.mjs";

/** Builds once before all specs, so that no test's time goes on it. */
export default async function globalSetup() {
  await buildIfNeeded();
}
