/*
 * Two processes on one PGlite folder silently lose committed rows, so the folder is locked.
 *
 * A process listens on a socket, writes a claim file with the socket's name, and only then looks
 * for other claim files. So if two processes race, at least one sees the other. A claim is live
 * while its socket accepts connections. The system closes the socket however the process dies, and
 * keeps it open while the process is suspended. So the lock needs no heartbeat or timeout, and a
 * reused pid can't confuse it.
 */
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const ATTEMPTS = 8;
const LONGEST_SOCKET_PATH = 100;
const CLAIM = /^\d+-[0-9a-f]+$/;

/** Takes the lock on a data folder, or throws. Returns a function that releases the lock. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const claims = path.join(/* turbopackIgnore: true */ folder, "lock");
  await mkdir(claims, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    const name = `${process.pid}-${randomBytes(6).toString("hex")}`;
    const unlock = await claim(claims, name);
    const otherClaim = await findLiveClaim(claims, name);
    if (!otherClaim) return unlock;
    await unlock();
    if (attempt === ATTEMPTS) {
      throw new Error(
        `Another Vigil (process ${parseInt(otherClaim)}) is using the data folder ${folder}. ` +
          "Stop it first, or set VIGIL_DATA_DIR to another folder.",
      );
    }
    // Two processes that start together may both have backed off, so retry after a random delay.
    await sleep(randomInt(20, 200));
  }
}

/** The id of the process that holds a data folder's lock, or null. It makes no claim of its own. */
export async function lockHolder(folder: string): Promise<number | null> {
  const claims = path.join(/* turbopackIgnore: true */ folder, "lock");
  const name = existsSync(/* turbopackIgnore: true */ claims) && (await findLiveClaim(claims));
  return name ? parseInt(name) : null;
}

async function claim(claims: string, name: string): Promise<() => Promise<void>> {
  const server = await listenOnFirst(socketAddresses(claims, name));
  const file = path.join(/* turbopackIgnore: true */ claims, name);
  await writeFile(file, "");
  return async () => {
    await rm(file, { force: true });
    await once(server.close(), "close");
  };
}

async function findLiveClaim(claims: string, own?: string): Promise<string | undefined> {
  for (const name of await readdir(claims)) {
    if (name === own || !CLAIM.test(name)) continue;
    const sockets = socketAddresses(claims, name);
    if ((await Promise.all(sockets.map(isListening))).includes(true)) return name;
    const file = path.join(/* turbopackIgnore: true */ claims, name);
    for (const leftover of [file, `${file}.sock`]) await rm(leftover, { force: true });
  }
  return undefined;
}

/** The first choice is beside the claim file, which containers that share the folder can reach. */
function socketAddresses(claims: string, name: string): string[] {
  if (process.platform === "win32") return [`\\\\.\\pipe\\vigil-${name}`];
  return [`${claims}/${name}.sock`, `${tmpdir()}/vigil-${name}.sock`].filter(
    (address) => Buffer.byteLength(address) <= LONGEST_SOCKET_PATH,
  );
}

/** Tries each address in turn, because some file systems cannot hold a socket. */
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

function isListening(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    // Any other error, such as being denied another user's socket, counts as a live claim.
    socket.on("error", (error: NodeJS.ErrnoException) => {
      resolve(error.code !== "ENOENT" && error.code !== "ECONNREFUSED");
    });
  });
}
