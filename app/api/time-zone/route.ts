import { currentUser } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { database } from "@/db/connection";
import { suggestTimeZone } from "@/lib/accounts/profile";
import { readBytes } from "@/lib/platform/request-body";

const MOST_BYTES = 100;

export const PUT = or503(async (request: Request): Promise<Response> => {
  const user = await currentUser();
  if (!user) return new Response(null, { status: 401 });
  const name = await readBytes(request, MOST_BYTES);
  if (!name)
    return new Response(`A time zone can be at most ${MOST_BYTES} bytes.`, { status: 413 });
  await suggestTimeZone(database(), user.id, name.toString());
  return new Response(null, { status: 204 });
});
