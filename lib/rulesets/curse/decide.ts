import type { Random } from "@/lib/engine/random";
import type { Decision } from "@/lib/engine/ruleset";
import type { Actor, CharacterId } from "@/lib/engine/seats";
import { isTableMove, type TableMove } from "@/lib/engine/table-moves";
import { failWhenSpent } from "./challenge/scope-cards";
import { merged, type CurseEvent, type CurseMove } from "./chapters";
import { endFarewells } from "./characters/farewell";
import { MoveContext } from "./core/context";
import type { HandlerResult, MoveHandler } from "./core/handlers";
import { findSeated } from "./core/lookup";
import { refuse, type CurseRefusal } from "./core/refusals";
import type { CurseState } from "./core/state";
import { evolve } from "./evolve";
import { inviteRemembering } from "./memory/conversation";
import { advanceRemoval } from "./removal/steps";
import { closeMetRequests } from "./requests/requests";
import { followMilestones } from "./running-the-game/milestones";
import { decideTableMove } from "./running-the-game/seats";
import { startWhenReady } from "./setup/start";

const handlers = merged("handlers");
const phases = merged("phases");

function whyNotNow(state: CurseState, { seat }: Actor, { type }: CurseMove): CurseRefusal | null {
  if (seat !== state.gm && !findSeated(state, seat)) {
    return refuse("no-seat", "You have no seat in this game.", "table.seats");
  }
  if (state.phase === "over") return refuse("over", "The story has ended.", "choice.ending");
  const phase = phases[type] ?? "play";
  if (phase === "any" || phase === state.phase) return null;
  const says =
    state.phase === "setup"
      ? "Play starts when the five questions are settled and someone has a character."
      : "That can be done only before play starts.";
  return refuse("wrong-phase", says, "setup.questions");
}

function decideMove(context: MoveContext<CurseEvent>, move: CurseMove): HandlerResult {
  const handler = handlers[move.type] as MoveHandler<CurseMove, MoveContext<CurseEvent>>;
  return whyNotNow(context.state, context.actor, move) ?? handler(context, move);
}

/** Takes the steps that need nobody's decision. Runs after every accepted move. */
function takeForcedSteps(context: MoveContext<CurseEvent>): void {
  for (const challenge of context.state.challenges) {
    if (challenge.step.name === "short") failWhenSpent(context, challenge);
  }
  advanceRemoval(context);
  context.thread = null;
  endFarewells(context);
  closeMetRequests(context);
  if (context.state.phase === "setup") startWhenReady(context);
}

function lostIn(event: CurseEvent): CharacterId[] {
  return event.type === "character-left" || event.type === "npc-died" ? [event.character] : [];
}

export function decide(
  state: CurseState,
  actor: Actor,
  move: CurseMove | TableMove,
  random: Random,
): Decision<CurseEvent> {
  const events: CurseEvent[] = [];
  const context = new MoveContext<CurseEvent>(state, actor, random, (before, event) => {
    events.push(event);
    return evolve(before, event);
  });
  const refusal = isTableMove(move) ? decideTableMove(context, move) : decideMove(context, move);
  if (refusal) return { ok: false, refusal };
  takeForcedSteps(context);
  followMilestones(context, state);
  // Last of all, so that nobody who falls in this same move is invited.
  for (const about of events.flatMap(lostIn)) inviteRemembering(context, about);
  return { ok: true, events, writings: context.writings };
}
