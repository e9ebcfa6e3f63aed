/*
 * `npm start`. This file and launcher/ run on a fresh clone, so they import only Node's own modules.
 *
 *   --dev       serve with `next dev` instead of a build
 *   --no-build  serve the last build, even if the code has changed since
 */
import { buildIfNeeded } from "./launcher/build.mjs";
import { loadEnvFiles } from "./launcher/env-files.mjs";
import { installIfNeeded } from "./launcher/install.mjs";
import { planFrom } from "./launcher/plan.mjs";
import { checkPort } from "./launcher/port.mjs";
import { command, Problem } from "./launcher/project.mjs";
import { run } from "./launcher/run.mjs";
import { serverEnv } from "./launcher/server-env.mjs";
import { becomesHealthy, keepTicking, startServer } from "./launcher/server.mjs";

await command(async (stopping) => {
  const dev = process.argv.includes("--dev");
  loadEnvFiles(dev ? "development" : "production");
  const plan = planFrom(process.env);
  await checkPort(plan);
  const env = serverEnv(plan, process.env);

  await installIfNeeded(stopping);
  // Before the build: an unreachable database, or a folder in use, is refused without the wait.
  const migration = ["--import", "tsx", "scripts/migrate.ts"];
  if (!(await run(process.execPath, migration, { env, signal: stopping }))) {
    throw new Problem("Vigil did not start.");
  }
  if (!dev && !process.argv.includes("--no-build")) await buildIfNeeded(stopping);

  console.log("Starting the server…");
  const server = startServer(plan, dev ? "dev" : "start", env);
  const over = AbortSignal.any([stopping, server.gone]);
  try {
    if (await becomesHealthy(server.origin, over)) {
      console.log(welcome(plan, env.VIGIL_LOCAL_KEY));
      await keepTicking(server.origin, env.CRON_SECRET, plan.tickSeconds, over);
    }
  } finally {
    await server.stop();
  }
  if (!stopping.aborted) throw new Problem("The server stopped. Look above for the reason.");
  console.log("Vigil has stopped.");
});

/**
 * @param {import("./launcher/plan.mjs").Plan} plan
 * @param {string} localKey
 */
function welcome({ local, url, host, port, dataFolder }, localKey) {
  const link = local ? `${url}/local?key=${localKey}` : url;
  const note = local
    ? `Only this computer can reach it, and mail goes to an inbox page.\nGames are kept in ${dataFolder}.`
    : process.env.AUTH_URL
      ? `It is listening on ${host}, port ${port}.`
      : "Only this computer can reach it. To let others in, set AUTH_URL to its public address.";
  return `\nVigil is ready: ${link}\n\n${note}\nPress Ctrl-C to stop.\n`;
}
