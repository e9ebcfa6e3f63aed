"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { currentUser, sendMailAfterwards, SIGNED_OUT } from "@/app/_request/session";
import { findCommand } from "@/lib/commands";
import { logError } from "@/lib/platform/log";
import { parse, refuse, type Result } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";
import { isUnavailable, unavailable } from "@/lib/platform/unavailable";

const envelope = z.object({
  gameId: z.string(),
  seatId: z.string(),
  command: z.string(),
  request: z.looseObject({ key: z.string() }),
});

/**
 * The server action behind every form at a table: components reach it through `useCommand`, and it
 * runs the command of that name from lib/commands.ts.
 */
export async function act(sent: z.input<typeof envelope>): Promise<Result<unknown>> {
  const input = parse(envelope, sent);
  if (!input.ok) return input;
  const { gameId, seatId, request } = input.value;
  const command = findCommand(input.value.command);
  if (!command) return refuse("invalid", "Vigil doesn't know that command. Reload the page.");
  try {
    const user = await currentUser();
    if (!user) return SIGNED_OUT;
    const result = await command(liveServices(), { gameId, seatId, userId: user.id }, request);
    // No refresh after a refusal, so that the form and its error message stay on the page.
    if (result.ok) {
      sendMailAfterwards();
      refresh();
    }
    return result;
  } catch (error) {
    if (isUnavailable(error)) return unavailable(error);
    logError(`command ${input.value.command}`, error);
    return refuse(
      "unavailable",
      "Vigil couldn't save that just now. Your words are kept: try again.",
    );
  }
}
