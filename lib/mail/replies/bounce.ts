import { z } from "zod";
import type { Db } from "@/db/connection";
import { storable } from "@/lib/engine/limits";
import { log } from "@/lib/platform/log";
import { address } from "@/lib/platform/mail-address";
import { readJson } from "@/lib/platform/request-body";
import { DONE, ok, refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { excerpt } from "@/lib/prose/text";
import type { Intent } from "@/lib/transaction/outbox-row";
import { transactUnseated } from "@/lib/transaction/transact";
import { liftSuppression, recordFailure } from "../outbox/failures";
import { secretProblem } from "./webhook-secret";

/** Whose fault a bounce was, or that an address works again. */
export type BounceOutcome = "refused" | "ours" | "cleared" | "ignored";

const text = z.string().catch("");

const event = z.object({
  RecordType: z.string(),
  Type: text,
  Email: text,
  Recipient: text,
  Description: text,
  Details: text,
  /** Postmark will send nothing more to the address. */
  Inactive: z.boolean().catch(false),
  SuppressSending: z.boolean().optional().catch(undefined),
  /** Comes back from the header that `deliver` sets. */
  Metadata: z.object({ row: z.guid() }).optional().catch(undefined),
});

type PostmarkEvent = z.output<typeof event>;

const THE_MAILBOX = ["HardBounce", "SoftBounce", "BadEmailAddress", "ManuallyDeactivated"];
const OUR_SENDING = ["Blocked", "DMARCPolicy", "SMTPApiError", "Unconfirmed"];

function isSuppressed({ Inactive, Type, Description, Details }: PostmarkEvent): boolean {
  return Inactive || (Type === "SMTPApiError" && /\binactive\b/i.test(Description + Details));
}

function outcomeOf(told: PostmarkEvent): BounceOutcome {
  const { RecordType, Type, SuppressSending } = told;
  if (RecordType === "SubscriptionChange") return SuppressSending === false ? "cleared" : "ignored";
  if (RecordType !== "Bounce" && RecordType !== "SpamComplaint") return "ignored";
  if (isSuppressed(told) || THE_MAILBOX.includes(Type)) return "refused";
  return OUR_SENDING.includes(Type) ? "ours" : "ignored";
}

/** Handles Postmark's bounce webhook. Its SMTP accepts every mail, so failures come only this way. */
export async function receiveBounce(
  services: Services,
  request: Request,
): Promise<Result<BounceOutcome>> {
  const denied = secretProblem(request, services.settings);
  if (denied) return denied;
  const body = await readJson(request);
  if (!body.ok) return body;
  const told = event.safeParse(body.value).data;
  if (!told) return refuse("invalid", "That is not Postmark's JSON for a bounce.");
  const outcome = outcomeOf(told);
  if (outcome === "ignored") return ok(outcome);
  const to = address.safeParse(told.Email || told.Recipient).data;
  if (!to) return refuse("invalid", "That bounce names no address.");
  if (outcome === "cleared") {
    await liftSuppression(services.db, to);
    return ok(outcome);
  }

  const said = storable(told.Details || told.Description || told.Type);
  const problem = excerpt(said, 200) || "The mail bounced.";
  if (told.Metadata) {
    const marked = await markUndelivered(services, told.Metadata.row, problem, outcome === "ours");
    if (!marked.ok) return marked;
  }
  if (outcome === "ours") log("error", "mail bounced (ours)", { type: told.Type });
  else await recordFailure(services.db, to, problem, services.now(), isSuppressed(told));
  return ok(outcome);
}

/** Fails the rows of a mail that was taken for sent. If the fault was ours, it warned nobody. */
async function markUndelivered(
  services: Services,
  rowId: string,
  problem: string,
  isOurs: boolean,
): Promise<Result> {
  const row = await services.db
    .selectFrom("outbox")
    .select(["gameId", "messageId", "leasedUntil"])
    .where("id", "=", rowId)
    .executeTakeFirst();
  if (!row) return DONE;
  if (row.leasedUntil) return refuse("conflict", "That mail is still being sent. Try again.");
  const fail = (db: Db) =>
    db
      .updateTable("outbox")
      .set({ status: "failed", problem })
      .where("status", "=", "sent")
      .where((eb) =>
        row.gameId
          ? eb("gameId", "=", row.gameId).and("messageId", "=", row.messageId)
          : eb("id", "=", rowId),
      )
      .returning("intent")
      .execute();

  if (!row.gameId) return fail(services.db).then(() => DONE);
  return transactUnseated(services, row.gameId, async ({ db, table, audiencesToRefresh }) => {
    const intents = (await fail(db)).map(({ intent }) => intent as Intent);
    const reminded = intents.flatMap((it) => (it.kind === "reminder" ? [it.turnId] : []));
    for (const turn of table.turns) if (isOurs && reminded.includes(turn.id)) turn.warnedAt = null;
    if (intents.some(({ kind }) => kind === "invitation")) audiencesToRefresh.add("gm");
    return DONE;
  });
}
