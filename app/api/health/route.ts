import { isHealthy } from "@/lib/platform/health";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  if (await isHealthy()) return Response.json({ ok: true });
  const error = { code: "unavailable", message: "The database is not answering." };
  return Response.json({ error }, { status: 503 });
}
