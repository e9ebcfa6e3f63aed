import { line, option, someOf } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { available, whyUnavailable } from "../core/availability";
import { capIds } from "../core/caps";
import { ATTRIBUTES, type Attribute } from "../core/cards";
import type { LinedUp } from "../core/challenge-state";
import { byGm, type MoveHandlers, type MoveOf } from "../core/handlers";
import { BANK_SIZE, MAX_LINE_UP } from "../core/limits";
import { findPlayerOf, pileSize } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { notInPlay, refuse } from "../core/refusals";
import type { Character, CurseState, Playing } from "../core/state";
import type { ChallengeContext } from "./events";
import { openNext } from "./line-up";
import type { ChallengeMove } from "./moves";
import { conditionFields, gmTerms, MIDDLING, taskField, testFields, whyNotRating } from "./terms";

// One call for several characters, who each take the same Challenges in a row.

type GroupCall = MoveOf<ChallengeMove, "challenge-group">;

const RULE = "challenge.call";

export const groupHandlers = {
  "challenge-group": byGm((context, { characters, task, steps, ...conditions }) => {
    const { state } = context;
    if (new Set(characters).size < characters.length)
      return refuse("called-twice", "Name each character once.", RULE);
    const players: Playing[] = [];
    for (const character of characters) {
      const player = findPlayerOf(state, character);
      if (!player) return notInPlay();
      const refusal = whyUnavailable(state, player);
      if (refusal) return refusal;
      players.push(player);
    }
    const among = available(state).map(({ character }) => character);
    const refusal = whyNotRating(conditions, among);
    if (refusal) return refusal;

    // The group goes by the id of its first Challenge.
    const group = context.nextId("challenge");
    context.record({ type: "group-challenged", characters, each: steps.length });
    for (const { seat, character } of players) {
      const rest = steps.map((step): LinedUp => {
        const rating = { ...conditions, ...step, success: "", failure: "" };
        const terms = gmTerms(context, group, character, rating);
        return { attribute: step.attribute, task: step.task || task, terms };
      });
      openNext(context, { seat, character: character.id }, { group, nth: 0, rest });
    }
  }),
} satisfies MoveHandlers<ChallengeMove, ChallengeContext>;

/** The Attributes in the order to call on them: first those that leave nobody short of cards. */
function deepestFirst(among: Character[]): Attribute[] {
  const depth = (attribute: Attribute): number =>
    Math.min(...among.map(({ piles }) => pileSize(piles[attribute])));
  return ATTRIBUTES.toSorted((a, b) => depth(b) - depth(a));
}

export function stepsField(): Field {
  return {
    kind: "rows",
    name: "steps",
    label: ["Challenges, one after another"],
    hint: [`Each banks a card, and ${BANK_SIZE} allow a Removal Challenge.`],
    fields: [...testFields(), line("task", "Its own task, if any", { optional: true })],
    min: 1,
    max: MAX_LINE_UP,
    add: "Line up another",
  };
}

export function groupOffers(state: CurseState): CurseOffer<GroupCall>[] {
  const among = available(state).map(({ character }) => character);
  const [first] = among;
  if (!first) return [];
  const toFill = BANK_SIZE - Math.min(...among.map(({ bank }) => bank.length));
  const step = (attribute: Attribute) => ({ attribute, difficulty: MIDDLING, task: "" });
  const example: GroupCall = {
    type: "challenge-group",
    characters: among.map(({ id }) => id),
    task: "press on",
    steps: [step("focus")],
    hidden: false,
    needsScope: false,
    ruledOut: [],
    caps: capIds(among),
  };
  const who = among.map(({ id }) => option(id, [{ character: id }]));
  return [
    {
      type: "challenge-group",
      subject: "group",
      action: among[1] ? ["Challenge everyone"] : say`Challenge ${{ character: first.id }}`,
      rule: RULE,
      fields: [
        taskField(),
        someOf("characters", "Who?", who, [1, who.length]),
        stepsField(),
        ...conditionFields(among),
      ],
      narration: "Set out what they face.",
      scenes: "any",
      example,
      suggested: { ...example, steps: deepestFirst(among).slice(0, Math.max(1, toFill)).map(step) },
    },
  ];
}
