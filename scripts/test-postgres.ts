// `npm run test:postgres [-- URL] [-- FILE…]`: the tests that use a database, through each driver.
import { command, Problem } from "./launcher/project.mjs";
import { runTool } from "./launcher/run.mjs";
import { startNeonProxy } from "./rig/neon-proxy";
import { startPgBouncer } from "./rig/pgbouncer";
import { queryAt, startPostgres } from "./rig/postgres";

const DRIVERS = ["pg", "pgbouncer", "vercel"];

const isUrl = (text: string): boolean => /^postgres(ql)?:/.test(text);

await command(async (signal) => {
  const args = process.argv.slice(2);
  const started: { close(): Promise<void> }[] = [];
  const closeLater = <Part extends (typeof started)[number]>(part: Part): Part => (
    started.unshift(part),
    part
  );
  try {
    const url =
      args.find(isUrl) ||
      process.env.TEST_DATABASE_URL ||
      closeLater(await startPostgres({ durable: false })).url;
    console.log(`Testing on Postgres ${await versionAt(url)}, through ${DRIVERS.join(", ")}.`);
    const pooler = closeLater(await startPgBouncer(url));
    // As at Neon, the WebSocket leads to the pooler.
    const proxy = closeLater(await startNeonProxy(pooler.url));
    const env = {
      TEST_DRIVERS: DRIVERS.join(),
      TEST_DATABASE_URL: url,
      TEST_POOLER_URL: pooler.url,
      TEST_NEON_PROXY_PORT: String(proxy.port),
    };
    const vitest = ["run", ...args.filter((arg) => !isUrl(arg))];
    if (!(await runTool("vitest/vitest.mjs", vitest, { env, signal }))) {
      throw new Problem("Some tests failed.");
    }
    await checkTraffic(pooler.consoleUrl, proxy.bytesSent());
  } finally {
    for (const part of started) await part.close();
  }
});

async function versionAt(url: string): Promise<string | undefined> {
  const rows = await queryAt<{ server_version: string }>(url, "show server_version").catch(
    (error: NodeJS.ErrnoException) => {
      throw new Problem(`That Postgres can't be reached (${error.code ?? "no answer"}).`);
    },
  );
  return rows[0]?.server_version;
}

/**
 * Checks, by the counters of PgBouncer and the proxy, that each run really went through its
 * driver.
 */
async function checkTraffic(consoleUrl: string, proxied: number): Promise<void> {
  type Stats = { database: string; total_xact_count: string };
  const stats = await queryAt<Stats>(consoleUrl, "show stats");
  const [pg, pgbouncer, vercel] = DRIVERS.map((driver) =>
    stats
      .filter(({ database }) => database.startsWith(`vigil_test_${driver}_`))
      .reduce((sum, row) => sum + Number(row.total_xact_count), 0),
  );
  console.log(`pg: ${pg} transactions through PgBouncer`);
  console.log(`pgbouncer: ${pgbouncer} transactions through PgBouncer`);
  console.log(`vercel: ${vercel} transactions through PgBouncer, ${proxied} bytes by WebSocket`);
  if (pg || !pgbouncer || !vercel || !proxied) throw new Problem("A run missed its driver.");
}
