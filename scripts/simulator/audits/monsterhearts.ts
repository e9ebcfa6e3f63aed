import { pick, type Random } from "@/lib/engine/random";
import type { Audit } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { merged, type Move } from "@/lib/rulesets/monsterhearts/chapters";
import {
  areDistinct,
  findCharacter,
  isDying,
  isOpen,
  isSeated,
  pcAt,
  pcsOf,
} from "@/lib/rulesets/monsterhearts/core/lookup";
import { concerns, findRequest } from "@/lib/rulesets/monsterhearts/core/requests";
import type { Order } from "@/lib/rulesets/monsterhearts/core/roll-state";
import type { Pc, State } from "@/lib/rulesets/monsterhearts/core/state";
import { DEADLY_HARM, MAX_FORWARDS } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import { MAX_CONDITIONS } from "@/lib/rulesets/monsterhearts/sheet/conditions";
import { MAX_STAT, STATS } from "@/lib/rulesets/monsterhearts/skins/stats";

type Invariant = [holds: boolean, otherwise: string];

function sheetInvariants(state: State, pc: Pc): Invariant[] {
  const rolls = state.rolls.filter(({ character, dice }) => character === pc.id && dice);
  const live = rolls.filter(({ waiting }) => waiting?.question.kind !== "steady");
  const isShelved = (id: string): boolean => state.skins.some((skin) => skin.id === id);
  const isOver = state.phase === "over";
  return [
    [isOver || isSeated(state, pc.seat), "has no seat"],
    [pcAt(state, pc.seat) === pc, "shares a seat"],
    [STATS.every((stat) => Math.abs(pc.stats[stat]) <= MAX_STAT), "has a stat past the limit"],
    [pc.experience >= 0, "owes experience"],
    [[0, 2].includes(pc.highlights.length) && areDistinct(pc.highlights), "has odd highlights"],
    [areDistinct(pc.bought), "bought an advance twice"],
    [pc.burdens.every(({ scene }) => isOpen(state, scene)), "has a stale burden"],
    [pc.forwards.length <= MAX_FORWARDS, "has too many Forwards"],
    [pc.forwards.every(({ until }) => !until || isOpen(state, until.scene)), "has a stale Forward"],
    [live.length <= 1 && rolls.length <= 2, "has two unresolved rolls"],
    [isOver || isDying(pc) === !!findRequest(state, "death", pc.id), "is wrongly at death's door"],
    [isShelved(pc.skin) && pc.moves.every(({ skin }) => isShelved(skin)), "uses an unlogged Skin"],
  ];
}

function faults(state: State): string[] {
  const found: string[] = [];
  const check = (subject: string, invariants: Invariant[]): void => {
    for (const [holds, otherwise] of invariants) if (!holds) found.push(`${subject} ${otherwise}.`);
  };
  const isHere = (id: string): boolean => findCharacter(state, id) !== undefined;
  for (const { id, harm, conditions } of state.characters) {
    check(id, [
      [harm >= 0 && harm <= DEADLY_HARM, "has harm out of range"],
      [conditions.length <= MAX_CONDITIONS && areDistinct(conditions), "has odd Conditions"],
    ]);
  }
  for (const pc of pcsOf(state)) check(pc.id, sheetInvariants(state, pc));
  for (const { by, on, count } of state.strings) {
    check(by, [[count > 0 && by !== on && isHere(by) && isHere(on), "holds an impossible String"]]);
  }
  for (const { id, waiting, character, targets, limit = 0 } of state.rolls) {
    const question = waiting?.question;
    check(id, [
      [limit >= 0, "has an overdrawn limit"],
      [question?.kind !== "intervene" || isHere(question.by), "waits for a bystander who has gone"],
      [waiting !== null, "waits for nobody"],
      [isHere(character) && targets.every(isHere), "involves somebody who has gone"],
    ]);
  }
  for (const request of state.requests) {
    if (request.kind === "step-in") {
      const parties = [request.character, request.blow.from, request.blow.on];
      check(request.id, [
        [parties.every(isHere) && areDistinct(parties), "holds an impossible blow"],
      ]);
    } else if (request.kind === "npc-death") {
      const harm = findCharacter(state, request.character)?.harm;
      check(request.id, [[harm === DEADLY_HARM, "is about an NPC who is not dying"]]);
    }
  }
  for (const { character, budget, roll } of state.orders) {
    const isLive = roll === null || roll === "next" || state.rolls.some(({ id }) => id === roll);
    check(character, [[budget >= 0 && isLive, "has an overdrawn or outdated order"]]);
  }
  return found;
}

/** The secrets are the MC's Menaces, players' orders and limits, and requests for intimacy. */
function disguise(state: State, viewer: SeatId | null, random: Random): State {
  const me = viewer === null ? undefined : pcAt(state, viewer);
  const others = pcsOf(state).filter((pc) => pc !== me);
  const invented = (character: string): Order => ({
    character,
    mine: pick(["never", "most"], random),
    theirs: "step",
    budget: 1,
    scene: null,
    roll: "next",
  });
  const secrets = { serial: 99, menaces: [{ id: "menace-99", name: "Another" }], threats: [] };
  return {
    ...state,
    secrets: viewer === state.mc ? state.secrets : secrets,
    rolls: state.rolls.map((roll) =>
      roll.character === me?.id ? roll : { ...roll, limit: random.below(4) },
    ),
    orders: [
      ...state.orders.filter(({ character }) => character === me?.id),
      ...others.filter(() => random.below(2) === 0).map(({ id }) => invented(id)),
    ],
    requests: state.requests.filter((it) => it.kind !== "intimacy" || (me && concerns(it, me.id))),
  };
}

/** Rolls and corrections move a random game along. Most desk moves don't, so they are rare. */
const weights: Partial<Record<Move["type"], number>> = {
  roll: 14,
  correct: 7,
  advance: 40,
  "season-advance": 40,
  "change-skin": 30,
  "spend-string": 2,
  "make-character": 5,
  "begin-play": 2,
  "end-session": 0.7,
  "end-story": 0.01,
  "add-skin": 0.05,
  "edit-character": 0.1,
  "edit-town": 0.1,
  "fill-desk": 0.15,
  "add-npc": 0.3,
  "remove-npc": 0.1,
  "correct-skin": 0.05,
  "set-menace": 0.15,
  "set-threat": 0.4,
  "drop-menace": 0.2,
  "void-roll": 0.3,
  "drop-order": 0.2,
  "shed-condition": 0.3,
};

export const audit: Audit<State> = {
  moveTypes: Object.keys(merged("handlers")),
  eventTypes: Object.keys(merged("evolvers")),
  faults,
  disguise,
  weights,
};
