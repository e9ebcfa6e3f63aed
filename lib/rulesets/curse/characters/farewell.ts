import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { byPlayer, type MoveHandlers } from "../core/handlers";
import { seated } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import { stale } from "../core/refusals";
import type { CurseState, Farewell, Narration, Player } from "../core/state";
import { request } from "../requests/requests";
import type { CharacterContext } from "./events";
import type { CharacterMove } from "./moves";

// A death is told, and its player has last words, before they are asked for a new character. They
// may make one sooner, unasked, which ends the farewell.

const RULE = "character.replace";

function untoldDeath(state: CurseState, { character }: Farewell): Narration | undefined {
  return state.narrations.find((it) => it.character === character && it.telling.of === "removal");
}

/** A player who has the death itself to tell does that first. */
function awaitingLastWords(state: CurseState, { seat, farewell }: Player): Farewell | undefined {
  if (!farewell || farewell.hasSpoken) return undefined;
  return untoldDeath(state, farewell)?.seat === seat ? undefined : farewell;
}

function turnIdOf({ character }: Farewell): string {
  return `last-words:${character}`;
}

export const farewellHandlers = {
  "last-words": byPlayer((context, { character }, player) => {
    const farewell = awaitingLastWords(context.state, player);
    if (farewell?.character !== character) return stale();
    context.thread = farewell.thread;
    context.record({ type: "last-words-said", seat: player.seat, character });
  }),
} satisfies MoveHandlers<CharacterMove, CharacterContext>;

export function endFarewells(context: CharacterContext): void {
  if (context.state.phase !== "play") return;
  for (const { seat, farewell } of seated(context.state)) {
    if (!farewell?.hasSpoken || untoldDeath(context.state, farewell)) continue;
    context.record({ type: "farewell-ended", seat });
    request(context, seat, "character");
  }
}

export function farewellTurns(state: CurseState): CurseTurn<CharacterMove>[] {
  return seated(state).flatMap((player): CurseTurn<CharacterMove>[] => {
    const farewell = awaitingLastWords(state, player);
    if (!farewell) return [];
    const { character, thread } = farewell;
    return [
      {
        id: turnIdOf(farewell),
        seat: player.seat,
        kind: "last-words",
        audience: "table",
        blocking: false,
        task: say`give ${{ character }} their last words`,
        help: say`${{ character }} is gone. Write their last words, or the last that anyone sees of them. Your Memory and your candle stay with you.`,
        rule: RULE,
        ...(thread !== null && { thread }),
        default: { type: "last-words", character },
      },
    ];
  });
}

export function farewellOffers(state: CurseState, seat: SeatId): CurseOffer<CharacterMove>[] {
  const player = seated(state).find((one) => one.seat === seat);
  const farewell = player && awaitingLastWords(state, player);
  if (!farewell) return [];
  const { character } = farewell;
  return [
    {
      type: "last-words",
      subject: `farewell:${character}`,
      turnId: turnIdOf(farewell),
      action: say`Let ${{ character }} go`,
      rule: RULE,
      fields: [],
      narration: "Their last words, or our last sight of them",
      onlyWords: true,
      example: { type: "last-words", character },
    },
  ];
}
