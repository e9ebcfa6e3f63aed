import { redirect } from "next/navigation";
import { or503 } from "@/app/_request/unavailable";
import { unsubscribePath } from "@/lib/mail/letters/paths";
import { setSubscribed } from "@/lib/mail/preferences/subscription";
import { liveServices } from "@/lib/platform/services";

interface Context {
  params: Promise<{ token: string }>;
}

/** One-click unsubscribe (RFC 8058). It comes with no cookies, and must not be redirected. */
export const POST = or503(async (_request: Request, { params }: Context): Promise<Response> => {
  if (await setSubscribed(liveServices(), (await params).token, false)) {
    return new Response("This game will send you no more mail.");
  }
  const error = { code: "not-found", message: "This unsubscribe link is not one of Vigil's." };
  return Response.json({ error }, { status: 404 });
});

/** Mail scanners follow every link, so a GET only leads to the page with the button. */
export async function GET(_request: Request, { params }: Context): Promise<never> {
  redirect(unsubscribePath(encodeURIComponent((await params).token)));
}
