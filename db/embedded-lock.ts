/*
 * Two processes on one PGlite folder lose committed rows without a word, so the folder is locked.
 *
 * A process listens on a socket, leaves a claim named after it, and only then looks for other
 * claims: of two that race, at least one sees the other. A claim counts while its socket answers.
 * The system closes that socket however the process dies and keeps it open while the process is
 * suspended, so there is no heartbeat to miss, no timeout to wait out and no reused pid to mistake.
 */
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const ATTEMPTS = 8;
const LONGEST_SOCKET_PATH = 100;
const CLAIM = /^\d+-[0-9a-f]+$/;

/** Takes the lock on a data folder, or throws. Resolves to the function that gives it up. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const claims = path.join(/* turbopackIgnore: true */ folder, "lock");
  await mkdir(claims, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    const name = `${process.pid}-${randomBytes(6).toString("hex")}`;
    const unlock = await claim(claims, name);
    const rival = await liveRival(claims, name);
    if (!rival) return unlock;
    await unlock();
    if (attempt === ATTEMPTS) {
      throw new Error(
        `Another Vigil (process ${parseInt(rival)}) is using the data folder ${folder}. ` +
          "Stop it first, or set VIGIL_DATA_DIR to another folder.",
      );
    }
    // Two that start together may both have stood back.
    await sleep(randomInt(20, 200));
  }
}

async function claim(claims: string, name: string): Promise<() => Promise<void>> {
  const server = await listenOnFirst(addresses(claims, name));
  const file = path.join(/* turbopackIgnore: true */ claims, name);
  await writeFile(file, "");
  return async () => {
    await rm(file, { force: true });
    await once(server.close(), "close");
  };
}

async function liveRival(claims: string, own: string): Promise<string | undefined> {
  for (const name of await readdir(claims)) {
    if (name === own || !CLAIM.test(name)) continue;
    const sockets = addresses(claims, name);
    if ((await Promise.all(sockets.map(answers))).includes(true)) return name;
    const file = path.join(/* turbopackIgnore: true */ claims, name);
    for (const leftover of [file, `${file}.sock`]) await rm(leftover, { force: true });
  }
  return undefined;
}

/** Beside the claim if possible, where containers that share the folder can reach it too. */
function addresses(claims: string, name: string): string[] {
  if (process.platform === "win32") return [`\\\\.\\pipe\\vigil-${name}`];
  return [`${claims}/${name}.sock`, `${tmpdir()}/vigil-${name}.sock`].filter(
    (address) => Buffer.byteLength(address) <= LONGEST_SOCKET_PATH,
  );
}

/** Some file systems cannot hold a socket. */
async function listenOnFirst(candidates: string[]): Promise<Server> {
  let cause: unknown;
  for (const address of candidates) {
    const server = createServer((socket) => socket.destroy()).unref();
    try {
      await once(server.listen(address), "listening");
      return server;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error("The data folder cannot be locked. Set VIGIL_DATA_DIR to another.", { cause });
}

function answers(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    // Any doubt, such as another user's socket, counts as a live claim.
    socket.on("error", (error: NodeJS.ErrnoException) => {
      resolve(error.code !== "ENOENT" && error.code !== "ECONNREFUSED");
    });
  });
}
