import type { z } from "zod";

export type RefusalCode =
  | "invalid"
  | "signed-out"
  | "not-found"
  | "forbidden"
  | "conflict"
  | "too-large"
  | "refused"
  | "rate-limited"
  | "unavailable";

/** Why nothing happened, in a sentence for the person who asked. */
export interface Refused {
  ok: false;
  code: RefusalCode;
  message: string;
  /** The rule behind it, as an anchor in the rules reference. */
  rule?: string;
  /** Set by a rate limit that knows how long it has left to run. */
  retryAfterSeconds?: number;
  /** What a refused edit would have replaced unseen. Sending `version` as `was` replaces it. */
  newer?: { version: string; text?: string };
}

export type Result<Value = null> = { ok: true; value: Value } | Refused;

export const DONE: Result = { ok: true, value: null };

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(code: RefusalCode, message: string): Refused {
  return { ok: false, code, message };
}

/**
 * Validates input. A fault becomes a sentence made of the field's name and the schema's message
 * ("can't be empty").
 */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  const name = issue?.path.findLast((part) => typeof part === "string") ?? "request";
  const field = name === "body" ? "post" : name.replace(/[A-Z]/g, " $&").toLowerCase();
  const message = issue?.message ?? "";
  const isTooLong = issue?.code === "too_big" && issue.origin === "string";
  return refuse(
    isTooLong ? "too-large" : "invalid",
    /^[a-z]/.test(message) ? `The ${field} ${message}.` : `The ${field} isn't right. ${message}.`,
  );
}
