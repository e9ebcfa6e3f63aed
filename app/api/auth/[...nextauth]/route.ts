import type { NextRequest } from "next/server";
import { handlers } from "@/app/_request/auth";
import { answer503 } from "@/app/_request/unavailable";
import { callbackPath } from "@/lib/accounts/sign-in";
import { deadLinkPath } from "@/lib/accounts/sign-in-paths";
import { healthFault } from "@/lib/platform/health";
import { DATABASE_AWAY } from "@/lib/platform/unavailable";

/**
 * Auth.js swallows database errors, so during an outage a good link would look used and a member
 * would look signed out. This detects both. There is no POST: our own action sends sign-in mail,
 * and applies the rate limits.
 */
export async function GET(request: NextRequest): Promise<Response> {
  const { pathname, searchParams } = request.nextUrl;
  const response = await handlers.GET(request);
  const hasFailed = response.headers.get("location")?.endsWith("?error=Configuration");
  if (hasFailed && pathname.endsWith("/callback/email") && searchParams.get("token")) {
    // The page's own script can't see where a redirect leads.
    if (request.headers.get("accept") === "application/json")
      return answer503(request, DATABASE_AWAY);
    const headers = { Location: `/sign-in/confirm?${searchParams}&again` };
    return new Response(null, { status: 303, headers });
  }
  if (response.headers.get("location")?.endsWith("?error=Verification")) {
    // Auth.js's own redirect forgets the destination, and turns 127.0.0.1 into localhost.
    const next = callbackPath(searchParams.get("callbackUrl") ?? "");
    const headers = { Location: deadLinkPath({ next, address: searchParams.get("email") ?? "" }) };
    return new Response(null, { status: 303, headers });
  }
  const isNobody = pathname.endsWith("/session") && (await response.clone().text()) === "null";
  return isNobody && (await healthFault()) ? answer503(request, DATABASE_AWAY) : response;
}
