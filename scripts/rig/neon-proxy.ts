import { once } from "node:events";
import { connect, type AddressInfo } from "node:net";
import { neonConfig } from "@neondatabase/serverless";
import { createWebSocketStream, WebSocketServer } from "ws";

export interface NeonProxy {
  port: number;
  /** How many bytes clients have sent through it. */
  bytesSent(): number;
  close(): Promise<void>;
}

/** Stands in for Neon's WebSocket proxy, so that @vercel/postgres can reach an ordinary Postgres. */
export async function startNeonProxy(postgresUrl: string): Promise<NeonProxy> {
  const postgres = new URL(postgresUrl);
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  let bytesSent = 0;
  server.on("connection", (socket) => {
    const client = createWebSocketStream(socket);
    const upstream = connect(Number(postgres.port || 5432), postgres.hostname).setNoDelay();
    client.pipe(upstream).pipe(client);
    client.on("data", (bytes: Buffer) => (bytesSent += bytes.length));
    client.on("error", () => upstream.destroy());
    upstream.on("error", () => client.destroy());
  });
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    bytesSent: () => bytesSent,
    async close() {
      for (const client of server.clients) client.terminate();
      await new Promise((closed) => server.close(closed));
    },
  };
}

/** Sends this process's @vercel/postgres through a proxy. Returns the value for POSTGRES_URL. */
export function throughNeonProxy(postgresUrl: string, port: number): string {
  neonConfig.wsProxy = () => `127.0.0.1:${port}`;
  neonConfig.useSecureWebSocket = false;
  neonConfig.pipelineConnect = false;
  // @vercel/postgres accepts no host but Neon's pooler and `localhost`.
  return Object.assign(new URL(postgresUrl), { hostname: "localhost" }).href;
}
