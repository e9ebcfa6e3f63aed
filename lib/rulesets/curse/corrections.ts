import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { notInPlay, whyEngaged } from "./characters/leaving";
import { whyNotScopes, withOpener } from "./characters/scopes";
import { flag, line, number } from "./fields";
import { findPlayerOf, findSeated, isPlaying, seated } from "./lookup";
import { MAX_POINTS, MAX_SCOPES } from "./moves";
import type { CurseState, Player } from "./state";
import { byGm, refuse } from "./table";
import type { CurseOffer, Rules } from "./table";

const RULE = "table.corrections";
const REASON = "Putting a slip right";

export const correctionRules = {
  "correct-pool": byGm((table, { pool, reason }) => {
    table.record({ type: "pool-corrected", was: table.state.pool, pool, reason });
  }),
  "correct-player": byGm((table, { seat, memory, wick, reason }) => {
    const most = table.state.options.wick;
    if (!findSeated(table.state, seat) || wick > most) {
      const says = `Pick a player who is still in the game, and Wick from 0 to ${most}.`;
      return refuse("bad-correction", says, RULE);
    }
    table.record({ type: "player-corrected", seat, memory, wick, reason });
  }),
  "correct-character": byGm((table, move) => {
    const player = findPlayerOf(table.state, move.character);
    if (!player || player.retired) return notInPlay();
    const { character, inBetween, reason } = move;
    const { opener } = player.character;
    const scopes = withOpener(move.scopes, opener);
    const correction = { seat: player.seat, character, scopes, inBetween, reason };
    return (
      whyEngaged(table.state, player) ??
      whyNotScopes(scopes, opener) ??
      table.record({ type: "character-corrected", ...correction })
    );
  }),
} satisfies Rules;

function reasonField(): Field {
  return line("reason", "Why? Everyone sees this", "I counted that twice");
}

function playerCorrections(state: CurseState, player: Player): CurseOffer[] {
  const { seat, wick } = player;
  const memory = Math.min(player.memory, MAX_POINTS);
  const points: CurseOffer = {
    type: "correct-player",
    subject: `corrections:${seat}`,
    action: say`Correct ${{ seat }}'s Memory or Wick`,
    rule: RULE,
    fields: [
      number("memory", "Memory points", 0, MAX_POINTS),
      number("wick", "Sections of Wick", 0, state.options.wick),
      reasonField(),
    ],
    example: { type: "correct-player", seat, memory, wick, reason: REASON },
  };
  if (!isPlaying(player) || whyEngaged(state, player)) return [points];
  const { id: character, scopes, inBetween } = player.character;
  const sheet: CurseOffer = {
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

export function correctionOffers(state: CurseState): CurseOffer[] {
  const pool: CurseOffer = {
    type: "correct-pool",
    subject: "corrections",
    action: ["Correct the Between pool"],
    rule: RULE,
    fields: [number("pool", "Between points", 0, MAX_POINTS), reasonField()],
    example: { type: "correct-pool", pool: Math.min(state.pool, MAX_POINTS), reason: REASON },
  };
  return [pool, ...seated(state).flatMap((player) => playerCorrections(state, player))];
}
