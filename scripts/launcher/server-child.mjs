/*
 * Next's own command line, with two additions: it stops when the launcher does, however that
 * happens, and it closes the database on the way out.
 */
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";

// Limits memory use. By default V8 lets its heap quadruple between collections, mostly with garbage.
setFlagsFromString("--heap-growing-percent=40");

const REQUEST_GRACE_MS = 5000;

const exitNow = process.exit.bind(process);

async function closeAndExit() {
  try {
    await globalThis.vigilDatabase?.destroy();
  } finally {
    exitNow(0);
  }
}

/**
 * On a signal, Next finishes its requests and `after()` work, then calls `process.exit`. It has no
 * hook between the two, so we replace `process.exit` to close the database.
 */
function beginStopping() {
  /** @type {Promise<void> | undefined} */
  let closing;
  const finish = () => void (closing ??= closeAndExit());
  Object.assign(process, { exit: finish });
  // A browser's spare connection, opened and never used, would keep Next waiting.
  setTimeout(finish, REQUEST_GRACE_MS);
}

let stopping = false;
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => {
    if (!stopping) beginStopping();
    stopping = true;
  });
}
for (const event of ["disconnect", "SIGHUP"]) {
  process.on(event, () => process.emit("SIGTERM", "SIGTERM"));
}

// Tells the app that the launcher started it. The app allows local mode only then.
process.env.VIGIL_LAUNCHED_AS = String(process.pid);

createRequire(import.meta.url)("next/dist/bin/next");
