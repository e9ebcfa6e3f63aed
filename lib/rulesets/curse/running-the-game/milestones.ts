import type { SeatId } from "@/lib/engine/seats";
import { BANK_SIZE } from "../core/limits";
import { absentUndecided, findSeated, isPlaying, seated } from "../core/lookup";
import type { CurseState, Player, Request } from "../core/state";
import { isCandleInReach } from "../essential-choice/choose";
import type { RequestContext } from "../requests/events";
import { findRequest, request } from "../requests/requests";
import { whyNotAchieved } from "./ending";

// A milestone asks its seat once, in the move that reaches it. The turn blocks nothing, can be put
// off, and goes by itself when it no longer applies.

interface Milestone {
  seat: SeatId;
  kind: Request["kind"];
  /** Asked only while the milestone applies and has no turn, since every move comes through here. */
  isReached(): boolean;
  stillApplies: boolean;
}

function candle(before: CurseState, state: CurseState, { seat }: Player): Milestone {
  function mayLight(at: CurseState): boolean {
    const player = findSeated(at, seat);
    return player !== undefined && !player.quiet && isCandleInReach(at, player);
  }
  // Once the GM has called for the choices, that turn asks instead.
  const stillApplies = mayLight(state) && !findRequest(state, seat, "choice");
  return { seat, kind: "candle", isReached: () => !mayLight(before), stillApplies };
}

function areBanksFull(state: CurseState): boolean {
  const here = seated(state)
    .filter(isPlaying)
    .filter(({ quiet }) => !quiet);
  return here.length > 0 && here.every(({ character }) => character.bank.length >= BANK_SIZE);
}

/** Whether the Challenges that filled the Banks are over, and the GM has told their results. */
function isReadyForDanger(state: CurseState): boolean {
  const isUntold = state.narrations.some(
    ({ seat, telling }) => seat === state.gm && telling.of === "challenge",
  );
  return areBanksFull(state) && state.challenges.length === 0 && !isUntold;
}

function danger(before: CurseState, state: CurseState): Milestone {
  const hasMovedOn = state.removal || state.challenges.some(({ terms }) => terms.calledBy === "gm");
  return {
    seat: state.gm,
    kind: "danger",
    isReached: () => !state.dangerPrompted && !isReadyForDanger(before) && isReadyForDanger(state),
    stillApplies: areBanksFull(state) && !hasMovedOn,
  };
}

/** Whether everyone who is still here has chosen, and only the absent haven't. */
function waitsOnlyForAbsent(state: CurseState): boolean {
  const players = seated(state);
  return (
    players.some(({ choice }) => choice) &&
    players.every(({ choice, quiet }) => choice ?? quiet) &&
    absentUndecided(state).length > 0
  );
}

function absent(before: CurseState, state: CurseState): Milestone {
  const isCalledInVain = (): boolean =>
    absentUndecided(state).some(
      (seat) => findRequest(state, seat, "choice") && !findRequest(before, seat, "choice"),
    );
  return {
    seat: state.gm,
    kind: "absent",
    isReached: () => isCalledInVain() || (!waitsOnlyForAbsent(before) && waitsOnlyForAbsent(state)),
    stillApplies: absentUndecided(state).length > 0,
  };
}

function ending(before: CurseState, state: CurseState): Milestone {
  const isWon = (at: CurseState): boolean =>
    at.players.every(({ retired, choice }) => retired || choice) && !whyNotAchieved(at);
  return {
    seat: state.gm,
    kind: "ending",
    isReached: () => !isWon(before),
    stillApplies: isWon(state),
  };
}

/** Opens and closes the milestones' turns. `before` is the state that the move started from. */
export function followMilestones(context: RequestContext, before: CurseState): void {
  const { state } = context;
  if (state.phase !== "play") return;
  const milestones = [
    ...seated(state).map((player) => candle(before, state, player)),
    ...[danger, absent, ending].map((milestone) => milestone(before, state)),
  ];
  for (const { seat, kind, isReached, stillApplies } of milestones) {
    const open = findRequest(state, seat, kind);
    if (open && !stillApplies)
      context.record({ type: "request-closed", request: open, putOff: false });
    if (!open && stillApplies && isReached()) request(context, seat, kind);
  }
  if (state.dangerPrompted && !areBanksFull(state)) context.record({ type: "banks-fell-short" });
}
