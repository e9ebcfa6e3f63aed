"use server";

import { refresh } from "next/cache";
import type { Answer } from "@/lib/timeline/sent-drafts";
import { hasGoneThrough, runCommand, type Envelope } from "./run-command";

/** The server action behind `useCommand` on a game's pages, which it redraws. The table has its own. */
export async function act(sent: Envelope): Promise<Answer> {
  const answer = await runCommand(sent);
  if (hasGoneThrough(answer)) refresh();
  return answer;
}
