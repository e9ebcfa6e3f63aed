import { healthFault } from "@/lib/platform/health";

export const dynamic = "force-dynamic";

const MESSAGES = {
  away: "The database is not answering.",
  "disk-full": "The database's disk is full.",
};

export async function GET(): Promise<Response> {
  const reason = await healthFault();
  if (!reason) return Response.json({ ok: true });
  const error = { code: "unavailable", reason, message: MESSAGES[reason] };
  return Response.json({ error }, { status: 503 });
}
