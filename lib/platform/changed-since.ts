import { z } from "zod";
import { versionOf } from "@/lib/engine/version";
import { refuse, type Refused } from "./result";

/** The input field for the `versionOf` the value that an edit started from. */
export const was = z
  .string()
  .max(40)
  .optional()
  .describe("For Vigil's own forms: the version that the edit started from. Leave it out.");

export interface Edit<Value> {
  was: string | undefined;
  present: Value;
  wanted: Value;
}

/**
 * Refuses an edit that would replace a value which its writer hasn't seen. `news` says what that
 * value is. An edit with no `was` passes, and so does one that changes nothing, such as a retry.
 */
export function changedSince<Value>(edit: Edit<Value>, news: string): Refused | null {
  const version = versionOf(edit.present);
  if (edit.was === undefined || [edit.was, versionOf(edit.wanted)].includes(version)) return null;
  const message = `${news} Send yours again to replace that.`;
  return { ...refuse("conflict", message), newer: { version } };
}

/** `changedSince` for prose, which is too long for a message and so is sent beside it. */
export function rewrittenSince(edit: Edit<string>, what: string): Refused | null {
  const text = edit.present;
  const refusal = changedSince(edit, `${what} was ${text ? "changed" : "removed"} meanwhile.`);
  return refusal && { ...refusal, newer: { version: versionOf(text), text } };
}
