import { z } from "zod";
import { refuse, type Result } from "@/lib/platform/result";
import type { Bearer } from "@/lib/seats/tokens";
import type { Command } from "@/lib/transaction/command";
import type { OnStored } from "@/lib/transaction/transact";
import type { Call } from "./endpoint";

export const key = z
  .string()
  .min(1)
  .max(200)
  .describe("Any printable ASCII of your own. Sent again, it repeats the answer and not the deed.");

/**
 * Runs a command on a script's JSON body. Unknown fields are ignored, except those that start with
 * "whisper": ignoring a misspelt one would publish the post to the whole table.
 */
export async function send<Input, Value>(
  command: Command<Input, Value>,
  { services, caller, sent }: Call & Bearer,
  { whispers = false, onStored }: { whispers?: boolean; onStored?: OnStored } = {},
): Promise<Result<Value>> {
  const isMeant = (field: string): boolean => whispers && field === "whisperTo";
  if (Object.keys(sent).some((field) => /^whisper/i.test(field) && !isMeant(field))) {
    return refuse("invalid", "Only a post can be whispered, with “whisperTo”. Nothing was sent.");
  }
  return command(services, caller, sent as Input & { key: string }, onStored);
}
