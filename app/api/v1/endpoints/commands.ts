import { z } from "zod";
import { commands } from "@/lib/commands";
import { ok } from "@/lib/platform/result";
import type { Command } from "@/lib/transaction/command";
import { endpoint } from "../endpoint";
import { key, send } from "../send";

const WHO = { gm: "The GM can", playing: "The GM or a player can", anyone: "Any seat can" };

const outcome = z
  .object({ result: z.unknown().describe("What it made, such as an id, or `null`.") })
  .meta({ id: "Outcome" });

/** One endpoint for each command, so a script can do whatever a page can. */
export const commandEndpoints = Object.entries(commands).map(([name, command]) =>
  endpoint({
    name,
    method: "POST",
    path: `/games/{id}/commands/${name}`,
    summary: `${WHO[command.who]} ${command.does}`,
    access: "seat",
    takes: z.object({ key, ...command.input.shape }),
    gives: outcome,
    async handle(call) {
      const whispers = "whisperTo" in command.input.shape;
      const done = await send(command as Command<object, unknown>, call, { whispers });
      return done.ok ? ok({ result: done.value }) : done;
    },
  }),
);
