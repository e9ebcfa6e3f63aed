import { once } from "node:events";
import { createServer } from "node:net";
import { LOOPBACK } from "./plan.mjs";
import { Problem } from "./project.mjs";

/**
 * Checks that the port is free, which the server itself would find out only after the build.
 * @param {{ host: string, port: number }} plan
 */
export async function checkPort({ host, port }) {
  const failure = await listenError(host, port);
  // Browsers try `localhost` over IPv6 first, so a program there would get Vigil's visitors.
  const shadowed = host === LOOPBACK && (await listenError("::1", port)) === "EADDRINUSE";
  if (failure === "EADDRINUSE" || shadowed) {
    throw new Problem(
      `Port ${port} is in use, perhaps by another Vigil. Stop that program, or set PORT to another.`,
    );
  }
  if (failure === "EACCES") {
    throw new Problem(`This user may not listen on port ${port}. Set PORT to one above 1023.`);
  }
  if (failure) {
    throw new Problem(`Vigil cannot listen on ${host} (${failure}). Check VIGIL_HOST.`);
  }
}

/**
 * @param {string} host
 * @param {number} port
 */
async function listenError(host, port) {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), "listening");
    await once(server.close(), "close");
    return undefined;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code ?? "unknown error";
  }
}
