import type { Random } from "@/lib/engine/random";
import type { Decision } from "@/lib/engine/ruleset";
import type { Actor } from "@/lib/engine/seats";
import { isTableMove, type TableMove } from "@/lib/engine/table-moves";
import { chapters, merged, type Event, type Move } from "./chapters";
import { MoveContext } from "./core/context";
import type { HandlerResult, MoveHandler, MoveHandlers } from "./core/handlers";
import { isOpen, isSeated } from "./core/lookup";
import { refuse } from "./core/refusals";
import type { State } from "./core/state";
import { evolve } from "./evolve";
import { decideTableMove } from "./running-the-game/seats";

const handlers: Required<MoveHandlers<Move, MoveContext<Event>>> = merged("handlers");
const SETUP_MOVES = chapters.flatMap((chapter): Move["type"][] => chapter.setupMoves);

function whyNotNow(state: State, { seat }: Actor, { type }: Move): HandlerResult {
  if (!isSeated(state, seat))
    return refuse("no-seat", "You have no seat in this game.", "table.seats");
  if (state.phase === "over") return refuse("over", "The story has ended.", "table.ending");
  if (state.phase === "setup" && !SETUP_MOVES.includes(type)) {
    return refuse("wrong-phase", "That has to wait until the MC begins play.", "table.safety");
  }
}

function enterChosenScene(context: MoveContext<Event>, move: Move): HandlerResult {
  if (!("scene" in move) || move.scene === undefined) return;
  if (!isOpen(context.state, move.scene)) {
    const says = "That scene has closed. Make the move in an open one.";
    return refuse("scene-closed", says, "scene.bounds");
  }
  context.scene = context.chosenScene = move.scene;
}

export function decide(
  state: State,
  actor: Actor,
  move: Move | TableMove,
  random: Random,
): Decision<Event> {
  const context = new MoveContext<Event>(state, actor, random, evolve);
  const refusal = isTableMove(move)
    ? decideTableMove(context, move)
    : (whyNotNow(state, actor, move) ??
      enterChosenScene(context, move) ??
      (handlers[move.type] as MoveHandler<Move, typeof context>)(context, move));
  if (refusal) return { ok: false, refusal };
  return { ok: true, events: context.events as Event[], writings: context.writings };
}
