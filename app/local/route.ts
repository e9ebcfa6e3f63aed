import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { LOCAL_COOKIE } from "@/app/_request/local-guard";
import { isLocalRequest } from "@/lib/accounts/local-mode";
import { settings } from "@/lib/platform/settings";

/** The link that the launcher prints. Its key moves into a cookie, and out of the address bar. */
export async function GET(request: Request): Promise<Response> {
  const key = new URL(request.url).searchParams.get("key");
  if (!key || !isLocalRequest(settings(), request.headers, key)) {
    return new Response("Open the link that Vigil printed when it started, on the same computer.", {
      status: 404,
    });
  }
  (await cookies()).set(LOCAL_COOKIE, key, { httpOnly: true, sameSite: "lax", maxAge: 31_536_000 });
  redirect("/");
}
