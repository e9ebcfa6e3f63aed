import { readBytes } from "@/lib/platform/request-body";
import { refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { fromMime, fromPostmark } from "./incoming";
import { receiveMail, type ReplyOutcome } from "./receive";
import { secretProblem } from "./webhook-secret";

/** Room for the photos that people attach, so that the words beside them still arrive. */
const MAX_MEGABYTES = 50;

/** Handles a mail provider's webhook request, whose body is raw MIME or Postmark's JSON. */
export async function receiveRequest(
  services: Services,
  request: Request,
): Promise<Result<ReplyOutcome>> {
  const denied = secretProblem(request, services.settings);
  if (denied) return denied;
  const body = await readBytes(request, MAX_MEGABYTES * 1_000_000);
  if (!body) return refuse("too-large", `A mail can be at most ${MAX_MEGABYTES} MB.`);
  const isJson = /json/i.test(request.headers.get("content-type") ?? "");
  const mail = isJson ? fromPostmark(body) : await fromMime(body);
  return mail.ok ? receiveMail(services, mail.value) : mail;
}
