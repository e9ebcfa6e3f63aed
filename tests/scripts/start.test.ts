import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "@/db/embedded-lock";
import { folderWith } from "../support/folder";
import { startLauncher } from "../support/launcher";

// These run the real launcher until it refuses to start. The browser tests cover a successful start.

async function serverThatHangsUp() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

test("a port that is taken is refused", async () => {
  const port = await serverThatHangsUp();
  await expect(startLauncher({ PORT: String(port) })).rejects.toThrow(`Port ${port} is in use`);
});

test("a database that does not answer is named, and its password is not", async () => {
  const address = `127.0.0.1:${await serverThatHangsUp()}`;
  const start = startLauncher({
    DATABASE_URL: `postgres://vigil:hunter2@${address}/vigil`,
    SMTP_URL: `smtp://${address}`,
  });
  await expect(start).rejects.toThrow("Could not reach the database at DATABASE_URL");
  await expect(start).rejects.not.toThrow("hunter2");
});

test("a data folder that another process is using is refused", async () => {
  const VIGIL_DATA_DIR = folderWith();
  onTestFinished(await lockFolder(VIGIL_DATA_DIR));
  await expect(startLauncher({ VIGIL_DATA_DIR })).rejects.toThrow(
    `Another Vigil (process ${process.pid}) is using the data folder`,
  );
});
