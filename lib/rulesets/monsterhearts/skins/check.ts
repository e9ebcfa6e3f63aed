import type { z } from "zod";
import { listOf } from "@/lib/engine/phrase";
import { skin, type Skin } from "./schema";

export type Path = PropertyKey[];

/** A `message` in lower case continues a sentence that starts with the field: "can't be empty". */
export interface Fault {
  path: Path;
  message: string;
}

export type Checked = { ok: true; skin: Skin } | { ok: false; faults: Fault[] };

const KINDS: Record<string, string> = {
  string: "text in quotation marks",
  number: "a whole number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, between [ and ]",
  object: "a group of fields, between { and }",
};

export function quoted(words: readonly unknown[], conjunction: string): string {
  const each = words.map((word) => `“${String(word)}”`);
  return listOf(each, conjunction).join("");
}

/** Replaces Zod's default messages, where the schema gives no message of its own. */
function inPlainWords(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "too_small":
      return `must be at least ${issue.minimum}`;
    case "too_big":
      return `can be at most ${issue.maximum}`;
    case "invalid_value":
      return `must be ${quoted(issue.values, "or")}`;
    case "invalid_union":
      return Array.isArray(issue.options) ? `must be ${quoted(issue.options, "or")}` : "is unknown";
    default:
      return "isn't right";
  }
}

/** Validates a Skin with the schema that the rules use, and lists every fault by field. */
export function checkSkin(value: unknown): Checked {
  const parsed = skin.safeParse(value, { error: inPlainWords });
  if (parsed.success) return { ok: true, skin: parsed.data };
  return { ok: false, faults: parsed.error.issues.map(({ path, message }) => ({ path, message })) };
}
