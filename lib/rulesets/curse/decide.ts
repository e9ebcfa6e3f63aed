import type { Random } from "@/lib/engine/random";
import type { Decision, Refusal } from "@/lib/engine/ruleset";
import type { Actor } from "@/lib/engine/seats";
import { isTableMove } from "@/lib/engine/table-moves";
import type { TableMove } from "@/lib/engine/table-moves";
import { gatewayRules } from "./between/gateways";
import { meditationRules } from "./between/meditation";
import { navigationRules } from "./between/navigation";
import { noticeRules } from "./between/notice";
import { poolRules } from "./between/pool";
import { capRules } from "./caps";
import { callRules } from "./challenge/call";
import { keepRules } from "./challenge/keep";
import { playRules } from "./challenge/play";
import { ratingRules } from "./challenge/rating";
import { failWhenSpent, scopeCardRules } from "./challenge/scope-cards";
import { castRules } from "./characters/cast";
import { leavingRules } from "./characters/leaving";
import { makingRules } from "./characters/making";
import { scopeRules } from "./characters/scopes";
import { choiceRules } from "./choice";
import { correctionRules } from "./corrections";
import { endingRules } from "./ending";
import type { CurseEvent } from "./events";
import { jokerRules } from "./jokers";
import { findSeated } from "./lookup";
import { memoryRules } from "./memory";
import type { CurseMove } from "./moves";
import { narrationRules } from "./narration";
import { refreshRules } from "./refresh";
import { advanceRemoval } from "./removal";
import { conditionRules } from "./removal/conditions";
import { deckRules } from "./removal/deck";
import { declareRules } from "./removal/declare";
import { drawRules } from "./removal/draw";
import { gmHandRules } from "./removal/gm-hand";
import { openRules } from "./removal/open";
import { orderRules } from "./removal/orders";
import { spendRules } from "./removal/spend";
import { tradeRules } from "./removal/trade";
import { closeMetRequests, requestRules } from "./requests";
import { decideTableMove } from "./seats";
import { setupRules, startWhenReady } from "./setup";
import type { CurseState } from "./state";
import { refuse, Table } from "./table";
import type { Rule, Rules } from "./table";

const rules: Required<Rules> = {
  ...setupRules,
  ...requestRules,
  ...makingRules,
  ...castRules,
  ...scopeRules,
  ...leavingRules,
  ...narrationRules,
  ...callRules,
  ...ratingRules,
  ...playRules,
  ...scopeCardRules,
  ...keepRules,
  ...refreshRules,
  ...capRules,
  ...openRules,
  ...declareRules,
  ...gmHandRules,
  ...conditionRules,
  ...deckRules,
  ...spendRules,
  ...drawRules,
  ...tradeRules,
  ...orderRules,
  ...memoryRules,
  ...poolRules,
  ...noticeRules,
  ...meditationRules,
  ...gatewayRules,
  ...navigationRules,
  ...jokerRules,
  ...choiceRules,
  ...endingRules,
  ...correctionRules,
};

export const MOVE_TYPES = Object.keys(rules);

const SETUP_ONLY: readonly CurseMove["type"][] = [
  "propose-answer",
  "settle-question",
  "settle-questions",
  "rebuild-character",
];

const ANY_TIME: readonly CurseMove["type"][] = [
  "put-off",
  "make-character",
  "take-over-npc",
  "edit-character",
  "add-npc",
  "curse-darkness",
  "end-story",
];

function whyNotNow(state: CurseState, { seat }: Actor, { type }: CurseMove): Refusal | null {
  if (seat !== state.gm && !findSeated(state, seat)) {
    return refuse("no-seat", "You have no seat in this game.", "table.seats");
  }
  if (state.phase === "over") return refuse("over", "The story has ended.", "choice.ending");
  if (ANY_TIME.includes(type) || SETUP_ONLY.includes(type) === (state.phase === "setup"))
    return null;
  const says =
    state.phase === "setup"
      ? "Play starts when the five questions are settled and someone has a character."
      : "That can be done only before play starts.";
  return refuse("wrong-phase", says, "setup.questions");
}

/** Whatever the rules now do without asking anyone. */
function takeForcedSteps(table: Table): void {
  for (const challenge of table.state.challenges) {
    if (challenge.step.name === "short") failWhenSpent(table, challenge);
  }
  advanceRemoval(table);
  table.thread = null;
  closeMetRequests(table);
  if (table.state.phase === "setup") startWhenReady(table);
}

export function decide(
  state: CurseState,
  actor: Actor,
  move: CurseMove | TableMove,
  random: Random,
): Decision<CurseEvent> {
  const table = new Table(state, actor, random);
  const refusal = isTableMove(move)
    ? decideTableMove(table, move)
    : (whyNotNow(state, actor, move) ?? (rules[move.type] as Rule<CurseMove>)(table, move));
  if (refusal) return { ok: false, refusal };
  takeForcedSteps(table);
  return { ok: true, events: table.events, writings: table.writings };
}
