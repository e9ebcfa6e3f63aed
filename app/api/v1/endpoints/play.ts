import { z } from "zod";
import { answerTurn } from "@/lib/commands/answer-turn";
import { optionalBody } from "@/lib/commands/command";
import { makeMove } from "@/lib/commands/make-move";
import { NOT_SEATED } from "@/lib/commands/transact";
import { voice } from "@/lib/commands/voice";
import { loadTable } from "@/lib/games/load-table";
import { readPulse } from "@/lib/games/pulse";
import type { Bearer } from "@/lib/games/seat-tokens";
import { seatOf, type Table } from "@/lib/games/table";
import { ok, type Result } from "@/lib/result";
import { readClaimQueue } from "@/lib/timeline/claims";
import { endpoint, type Call } from "../endpoint";
import { game, move, PASS, showGame } from "../game";
import { key, send } from "../send";

const passing = z.object({ type: z.literal(PASS), turnId: z.unknown() });

async function readGame({ world, caller }: Call & Bearer, known?: Table): Promise<Result<unknown>> {
  const table = known ?? (await loadTable(world.db, caller.gameId));
  const me = table && seatOf(table, caller.userId, caller.seatId);
  return table && me ? ok(showGame(table, me, world.now())) : NOT_SEATED;
}

export const playEndpoints = [
  endpoint({
    name: "getGame",
    method: "GET",
    path: "/games/{id}",
    summary: "The game as this seat sees it, whom it waits for, and what the seat can do",
    access: "seat",
    gives: game,
    handle: (call) => readGame(call),
  }),
  endpoint({
    name: "sendMove",
    method: "POST",
    path: "/games/{id}/moves",
    summary: "Make a move, with the post that narrates it if there is one",
    access: "seat",
    takes: z.object({ key, move, body: optionalBody, voice }),
    gives: game,
    async handle(call) {
      const pass = passing.safeParse(call.sent.move).data;
      let stored: Table | undefined;
      const onStored = (table: Table): void => void (stored = table);
      const moved = pass
        ? await send(
            answerTurn,
            { ...call, sent: { ...call.sent, turnId: pass.turnId } },
            { onStored },
          )
        : await send(makeMove, call, { onStored });
      return moved.ok ? readGame(call, stored) : moved;
    },
  }),
  endpoint({
    name: "getPulse",
    method: "GET",
    path: "/games/{id}/pulse",
    summary: "A number that changes when this seat has something new to see: the route to poll",
    access: "seat",
    gives: z.object({ pulse: z.int() }),
    async handle({ world, caller }) {
      const pulse = await readPulse(world.db, caller);
      return pulse === null ? NOT_SEATED : ok({ pulse });
    },
  }),
  endpoint({
    name: "getClaims",
    method: "GET",
    path: "/games/{id}/claims",
    summary: "The claims for awards that wait to be judged, oldest first",
    access: "seat",
    gives: z.object({
      claims: z.array(
        z.looseObject({
          id: z.string(),
          entryId: z.string(),
          seatId: z.string(),
          quote: z.string().nullable(),
          points: z.int(),
          objection: z.string().nullable(),
        }),
      ),
    }),
    handle: async ({ world, reader }) => ok({ claims: await readClaimQueue(world.db, reader) }),
  }),
];
