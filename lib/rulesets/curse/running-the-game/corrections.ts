import { flag, line, numberIn } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { whyInChallenge } from "../core/availability";
import { byGm } from "../core/handlers";
import type { MoveHandlers } from "../core/handlers";
import { MAX_POINTS, MAX_SCOPES } from "../core/limits";
import { findPlayerOf, findSeated, isPlaying, seated } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { notInPlay, refuse } from "../core/refusals";
import { whyNotScopes, withOpener } from "../core/scopes";
import type { CurseState, Player } from "../core/state";
import type { RunningContext } from "./events";
import type { RunningMove } from "./moves";

const RULE = "table.corrections";
const REASON = "Putting a slip right";

export const correctionHandlers = {
  "correct-pool": byGm((context, { pool, reason }) => {
    context.record({ type: "pool-corrected", was: context.state.pool, pool, reason });
  }),
  "correct-player": byGm((context, { seat, memory, wick, reason }) => {
    const most = context.state.options.wick;
    if (!findSeated(context.state, seat) || wick > most) {
      const says = `Pick a player who is still in the game, and Wick from 0 to ${most}.`;
      return refuse("bad-correction", says, RULE);
    }
    context.record({ type: "player-corrected", seat, memory, wick, reason });
  }),
  "correct-character": byGm((context, move) => {
    const player = findPlayerOf(context.state, move.character);
    if (!player || player.retired) return notInPlay();
    const { character, inBetween, reason } = move;
    const { opener } = player.character;
    const scopes = withOpener(move.scopes, opener);
    const correction = { seat: player.seat, character, scopes, inBetween, reason };
    return (
      whyInChallenge(context.state, player) ??
      whyNotScopes(scopes, opener) ??
      context.record({ type: "character-corrected", ...correction })
    );
  }),
} satisfies MoveHandlers<RunningMove, RunningContext>;

function reasonField(): Field {
  return line("reason", "Why? Everyone sees this", { placeholder: "I counted that twice" });
}

function playerCorrections(state: CurseState, player: Player): CurseOffer<RunningMove>[] {
  const { seat, wick } = player;
  const memory = Math.min(player.memory, MAX_POINTS);
  const points: CurseOffer<RunningMove> = {
    type: "correct-player",
    subject: `corrections:${seat}`,
    action: say`Correct ${{ seat }}'s Memory or Wick`,
    rule: RULE,
    fields: [
      numberIn("memory", "Memory points", [0, MAX_POINTS]),
      numberIn("wick", "Sections of Wick", [0, state.options.wick]),
      reasonField(),
    ],
    example: { type: "correct-player", seat, memory, wick, reason: REASON },
  };
  if (!isPlaying(player) || whyInChallenge(state, player)) return [points];
  const { id: character, scopes, inBetween } = player.character;
  const sheet: CurseOffer<RunningMove> = {
    type: "correct-character",
    subject: `corrections:${seat}`,
    action: say`Correct ${{ character }}'s Scopes or whereabouts`,
    rule: RULE,
    fields: [
      { kind: "labels", name: "scopes", label: ["Scopes"], min: 1, max: MAX_SCOPES },
      flag("inBetween", "In the Between"),
      reasonField(),
    ],
    example: { type: "correct-character", character, scopes, inBetween, reason: REASON },
  };
  return [points, sheet];
}

export function correctionOffers(state: CurseState): CurseOffer<RunningMove>[] {
  const pool: CurseOffer<RunningMove> = {
    type: "correct-pool",
    subject: "corrections",
    action: ["Correct the Between pool"],
    rule: RULE,
    fields: [numberIn("pool", "Between points", [0, MAX_POINTS]), reasonField()],
    example: { type: "correct-pool", pool: Math.min(state.pool, MAX_POINTS), reason: REASON },
  };
  return [pool, ...seated(state).flatMap((player) => playerCorrections(state, player))];
}
