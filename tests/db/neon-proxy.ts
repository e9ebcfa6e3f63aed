import { once } from "node:events";
import { connect, type AddressInfo } from "node:net";
import { neonConfig } from "@neondatabase/serverless";
import { createWebSocketStream, WebSocketServer } from "ws";

/** Stands in for Neon's WebSocket front, so that @vercel/postgres can reach an ordinary Postgres. */
export async function startNeonProxy(postgres: URL) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => {
    const front = createWebSocketStream(socket);
    const back = connect(Number(postgres.port || 5432), postgres.hostname);
    front.pipe(back).pipe(front);
    front.on("error", () => back.destroy());
    back.on("error", () => front.destroy());
  });
  await once(server, "listening");

  neonConfig.wsProxy = () => `127.0.0.1:${(server.address() as AddressInfo).port}`;
  neonConfig.useSecureWebSocket = false;
  neonConfig.pipelineConnect = false;
  // Only under this name does the package accept a host that is not Neon's pooler.
  const url = Object.assign(new URL(postgres), { hostname: "localhost" }).href;
  return { url, stop: () => server.close() };
}
