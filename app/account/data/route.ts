import { requireUser } from "@/app/session";
import { liveWorld } from "@/lib/games/world";
import { downloadOwnData } from "@/lib/timeline/own-data";

export async function GET(): Promise<Response> {
  const user = await requireUser("/account");
  return downloadOwnData(liveWorld(), user.id);
}
