import { z } from "zod";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { body, command } from "@/lib/transaction/command";
import { addEntry, addPost, NOWHERE } from "@/lib/transaction/entries";
import { quoteProblem } from "@/lib/transaction/quotes";
import type { Posted } from "./write-post";

/** Talk out of character: with everyone, or in the players' huddle, which the GM cannot read. */
export const writeTalk = command({
  does: "talk",
  who: "anyone",
  input: z.object({ body, channel: z.enum(["talk", "huddle"]) }),
  async run(tx, me, { body, channel }): Promise<Result<Posted>> {
    if (channel === "huddle" && me.role !== "player") {
      return refuse("forbidden", "The huddle is for the players alone.");
    }
    const audience = channel === "huddle" ? "players" : "table";
    const leak = await quoteProblem(tx, me, body, [audience]);
    if (leak) return leak;
    const postId = addPost(tx, me, { body, characterId: null });
    const entryId = addEntry(tx, { ...NOWHERE, channel, audience: [audience] }, { postId });
    return ok({ entryId, postId });
  },
});
