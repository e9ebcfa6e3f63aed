/*
 * `npm run test:postgres [-- [URL] [--drivers=A,B] [--every-file] [FILE…]]`: the tests that use a
 * database, once for each driver. `--every-file` adds the other tests, once.
 */
import { randomUUID } from "node:crypto";
import { command, Misuse, Problem } from "./launcher/project.mjs";
import { runTool } from "./launcher/run.mjs";
import { startNeonProxy } from "./rig/neon-proxy";
import { startPgBouncer } from "./rig/pgbouncer";
import { migrateAt, queryAt, startPostgres } from "./rig/postgres";

const POOLED = ["pgbouncer", "vercel"];
const DRIVERS = ["pg", ...POOLED];

/** A test's database lives for seconds, so compiling, vacuuming and logging it would not repay. */
const SHORT_LIVED = { jit: "off", autovacuum: "off", wal_level: "minimal", max_wal_senders: "0" };

const isUrl = (text: string): boolean => /^postgres(ql)?:/.test(text);

await command(async (signal) => {
  const { drivers, everyFile, rest } = readArguments(process.argv.slice(2));
  const started: { close(): Promise<unknown> }[] = [];
  const closeLater = <Part extends (typeof started)[number]>(part: Part): Part => (
    started.unshift(part),
    part
  );
  try {
    const url =
      rest.find(isUrl) ||
      process.env.TEST_DATABASE_URL ||
      closeLater(await startPostgres({ durable: false, settings: SHORT_LIVED })).url;
    console.log(`Testing on Postgres ${await versionAt(url)}, through ${drivers.join(", ")}.`);

    const template = `vigil_template_${randomUUID().replaceAll("-", "")}`;
    await queryAt(url, `create database ${template}`);
    closeLater({ close: () => queryAt(url, `drop database ${template} with (force)`) });
    await migrateAt(Object.assign(new URL(url), { pathname: template }).href);

    const isPooled = drivers.some((driver) => POOLED.includes(driver));
    const pooler = isPooled ? closeLater(await startPgBouncer(url)) : undefined;
    // As at Neon, the WebSocket leads to the pooler.
    const proxy = pooler && closeLater(await startNeonProxy(pooler.url));
    const env = {
      TEST_DRIVERS: drivers.join(),
      TEST_EVERY_FILE: everyFile ? "1" : "",
      TEST_DATABASE_URL: url,
      TEST_TEMPLATE: template,
      TEST_POOLER_URL: pooler?.url,
      TEST_NEON_PROXY_PORT: proxy && String(proxy.port),
    };
    const vitest = ["run", ...rest.filter((arg) => !isUrl(arg))];
    if (!(await runTool("vitest/vitest.mjs", vitest, { env, signal }))) {
      throw new Problem("Some tests failed.");
    }
    if (pooler && proxy) await checkTraffic(drivers, pooler.consoleUrl, proxy.bytesSent());
  } finally {
    for (const part of started) await part.close();
  }
});

/** What is left over is a URL, or is meant for Vitest. */
function readArguments(args: string[]): { drivers: string[]; everyFile: boolean; rest: string[] } {
  const named = args.find((arg) => arg.startsWith("--drivers="));
  const drivers = named?.slice("--drivers=".length).split(",") ?? DRIVERS;
  if (!drivers.every((driver) => DRIVERS.includes(driver))) {
    throw new Misuse(`The drivers are ${DRIVERS.join(", ")}.`);
  }
  const rest = args.filter((arg) => arg !== named && arg !== "--every-file");
  return { drivers, everyFile: args.includes("--every-file"), rest };
}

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
async function checkTraffic(drivers: string[], consoleUrl: string, proxied: number): Promise<void> {
  type Stats = { database: string; total_xact_count: string };
  const stats = await queryAt<Stats>(consoleUrl, "show stats");
  for (const driver of drivers) {
    const pooled = stats
      .filter(({ database }) => database.startsWith(`vigil_test_${driver}_`))
      .reduce((sum, row) => sum + Number(row.total_xact_count), 0);
    const byWebSocket = driver === "vercel" ? `, ${proxied} bytes by WebSocket` : "";
    console.log(`${driver}: ${pooled} transactions through PgBouncer${byWebSocket}`);
    if (pooled > 0 !== POOLED.includes(driver) || (driver === "vercel" && !proxied)) {
      throw new Problem(`The ${driver} run missed its driver.`);
    }
  }
}
