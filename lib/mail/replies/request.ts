import { readBytes } from "@/lib/platform/request-body";
import { refuse, type Result } from "@/lib/platform/result";
import { isSecret } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { fromMime, fromPostmark } from "./incoming";
import { receiveMail, type ReplyOutcome } from "./receive";

/** Room for the photos that people attach, so that the words beside them still arrive. */
const MAX_MEGABYTES = 50;

/** The secret as a bearer token, or as the password in a webhook URL, which is all Postmark sends. */
function secretIn(authorization: string): string | undefined {
  const [, scheme = "", value = ""] = /^(\w+) +(.+)$/.exec(authorization) ?? [];
  if (scheme.toLowerCase() === "bearer") return value;
  if (scheme.toLowerCase() !== "basic") return undefined;
  return /:(.*)/s.exec(Buffer.from(value, "base64").toString())?.[1];
}

/** Handles a mail provider's webhook request, whose body is raw MIME or Postmark's JSON. */
export async function receiveRequest(
  services: Services,
  request: Request,
): Promise<Result<ReplyOutcome>> {
  const secret = secretIn(request.headers.get("authorization") ?? "");
  if (!isSecret(secret, services.settings.inboundMailSecret)) {
    return refuse(
      "signed-out",
      "Set INBOUND_MAIL_SECRET on the server, and send it as a bearer token or a basic password.",
    );
  }
  const body = await readBytes(request, MAX_MEGABYTES * 1_000_000);
  if (!body) return refuse("too-large", `A mail can be at most ${MAX_MEGABYTES} MB.`);
  const isJson = /json/i.test(request.headers.get("content-type") ?? "");
  const mail = isJson ? fromPostmark(body) : await fromMime(body);
  return mail.ok ? receiveMail(services, mail.value) : mail;
}
