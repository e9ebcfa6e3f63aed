import { refuse, type Refused } from "@/lib/platform/result";
import { isSecret } from "@/lib/platform/secrets";
import type { Settings } from "@/lib/platform/settings";

/** The secret as a bearer token, or as the password in a webhook URL, which is all Postmark sends. */
function secretIn(authorization: string): string | undefined {
  const [, scheme = "", value = ""] = /^(\w+) +(.+)$/.exec(authorization) ?? [];
  if (scheme.toLowerCase() === "bearer") return value;
  if (scheme.toLowerCase() !== "basic") return undefined;
  return /:(.*)/s.exec(Buffer.from(value, "base64").toString())?.[1];
}

/** Refuses a request that doesn't come from the mail provider. */
export function secretProblem(request: Request, { inboundMailSecret }: Settings): Refused | null {
  if (isSecret(secretIn(request.headers.get("authorization") ?? ""), inboundMailSecret))
    return null;
  return refuse(
    "signed-out",
    "Set INBOUND_MAIL_SECRET on the server, and send it as a bearer token or a basic password.",
  );
}
