import { buildIfNeeded } from "./build.mjs";
import { findEnvFiles, loadEnvFiles } from "./env-files.mjs";
import { installIfNeeded } from "./install.mjs";
import { planFrom } from "./plan.mjs";
import { checkPort } from "./port.mjs";
import { isPackaged, Misuse, Problem } from "./project.mjs";
import { refuseLocalIfPublic, rememberIfPublic } from "./public-folder.mjs";
import { serverEnv } from "./server-env.mjs";
import { becomesHealthy, keepTicking, startServer } from "./server.mjs";
import { runTask } from "./task.mjs";

/**
 * Installs, migrates and builds as needed, then serves and ticks until `stopping` aborts.
 * @param {string[]} flags
 * @param {AbortSignal} stopping
 */
export async function serve(flags, stopping) {
  const dev = flags.includes("--dev");
  if (dev && isPackaged) throw new Misuse("--dev needs a checkout: a package has no source.");
  const mode = dev ? "development" : "production";
  // Reading a .env file needs dotenv. Without one, the checks below come before the slow install.
  if (findEnvFiles(mode).length > 0) await installIfNeeded(stopping);
  loadEnvFiles(mode);
  const plan = planFrom(process.env);
  refuseLocalIfPublic(plan);
  await checkPort(plan);
  const env = serverEnv(plan, process.env);

  await installIfNeeded(stopping);
  // Runs before the slow build, to report a bad setting, a database outage or a locked folder early.
  if (!(await runTask(["before-serving"], { env, signal: stopping }))) {
    throw new Problem("Vigil did not start.");
  }
  rememberIfPublic(plan);
  if (!dev && !isPackaged && !flags.includes("--no-build")) await buildIfNeeded(stopping);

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
}

/**
 * @param {import("./plan.mjs").Plan} plan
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
