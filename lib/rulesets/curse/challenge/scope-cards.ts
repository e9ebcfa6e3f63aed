import type { Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { ATTRIBUTE_NAME, ATTRIBUTES } from "../cards";
import type { Attribute } from "../cards";
import { canDefineScope } from "../characters/scopes";
import { cardOption, line, oneOf, option } from "../fields";
import { tableHeldJokers } from "../jokers";
import { characterAt, present } from "../lookup";
import { turnUp } from "../piles";
import type { CurseState } from "../state";
import { refuse } from "../table";
import type { Rules, Table } from "../table";
import { awaitsGm, cardWorth, defineHere, play, playFirst, usableScopes } from "./play";
import { resolve } from "./result";
import type { Challenge, Push } from "./state";
import { atStep, totalOf, turnIdOf, within } from "./turn";
import type { ChallengeAt, Question } from "./turn";

const RULE = "challenge.scope-card";

/** The piles that could give one more card. */
function sources(state: CurseState, challenge: Challenge): Attribute[] {
  const { piles } = characterAt(state, challenge.seat);
  const others = ATTRIBUTES.filter((attribute) => piles[attribute].active);
  return piles[challenge.attribute].faceDown.length > 0 ? [challenge.attribute, ...others] : others;
}

function commit(table: Table, challenge: Challenge, scope: string, push: Push): void {
  const { id, seat } = challenge;
  tableHeldJokers(table, seat);
  turnUp(table, seat, push.attribute);
  const card = characterAt(table.state, seat).piles[push.attribute].active;
  if (card) play(table, challenge, card, scope, push);
  else table.record({ type: "step-reached", id, step: { name: "short" } });
}

/** With no card left to add, or no Scope to add it with, there is nothing to ask. */
export function failWhenSpent(table: Table, challenge: Challenge): void {
  const { state } = table;
  const hasScope =
    usableScopes(state, challenge).length > 0 || canDefineScope(characterAt(state, challenge.seat));
  if (hasScope && sources(state, challenge).length > 0) return;
  table.thread = challenge.id;
  resolve(table, challenge, "failure");
}

export const scopeCardRules = {
  "use-scope": atStep("short", (table, { scope, attribute, reason }, challenge) => {
    if (!usableScopes(table.state, challenge).includes(scope)) {
      const says = "Each Scope that applies adds one card, once. Use another, define one, or stop.";
      return refuse("scope-spent", says, RULE);
    }
    if (!sources(table.state, challenge).includes(attribute)) {
      return refuse("no-card", say`${ATTRIBUTE_NAME[attribute]} has no card to add.`, RULE);
    }
    const borrowed = attribute !== challenge.attribute;
    if (borrowed && !reason) {
      return refuse("needs-reason", say`Say how ${ATTRIBUTE_NAME[attribute]} helps here.`, RULE);
    }
    const push = { attribute, reason: borrowed ? reason : "" };
    if (!awaitsGm(table.state, challenge, scope)) return commit(table, challenge, scope, push);
    table.record({ type: "scope-claimed", ...within(challenge), scope, push });
  }),
  "judge-scope": atStep("claim", (table, { applies }, challenge) => {
    const { scope, push } = challenge.step;
    table.record({ type: "scope-judged", ...within(challenge), scope, applies });
    if (applies)
      return push ? commit(table, challenge, scope, push) : playFirst(table, challenge, scope);
    table.record({
      type: "step-reached",
      id: challenge.id,
      step: { name: push ? "short" : "attempt" },
    });
  }),
  "stop-short": atStep("short", (table, _, challenge) => resolve(table, challenge, "failure")),
} satisfies Rules;

function sourceOption(state: CurseState, challenge: Challenge, attribute: Attribute): Option {
  const card = characterAt(state, challenge.seat).piles[attribute].active;
  const name = ATTRIBUTE_NAME[attribute];
  if (!card) return option(attribute, `The next ${name} card`, "Unseen until you commit to it");
  return cardOption(attribute, card, name, say`Adds ${cardWorth(state, challenge, card)}`);
}

export function askShort(state: CurseState, challenge: Challenge): Question {
  const turn = turnIdOf(challenge);
  const scopes = usableScopes(state, challenge);
  const piles = sources(state, challenge);
  const borrowed = piles.filter((attribute) => attribute !== challenge.attribute);
  const offers: Question["offers"] = [];
  if (scopes[0] && piles[0]) {
    const when = { field: "attribute", is: borrowed };
    offers.push({
      type: "use-scope",
      action: ["Add a card"],
      rule: RULE,
      fields: [
        oneOf(
          "scope",
          "The Scope that applies",
          scopes.map((scope) => option(scope, scope)),
        ),
        oneOf(
          "attribute",
          "The card",
          piles.map((pile) => sourceOption(state, challenge, pile)),
        ),
        ...(borrowed.length > 0
          ? [line("reason", "How does it help?", "by sheer stubbornness", { when })]
          : []),
      ],
      narration: "Show the Scope at work.",
      example: {
        type: "use-scope",
        turn,
        scope: scopes[0],
        attribute: piles[0],
        reason: "It helps",
      },
    });
  }
  offers.push(...defineHere(state, challenge), {
    type: "stop-short",
    action: ["Stop, and fail"],
    rule: RULE,
    fields: [],
    example: { type: "stop-short", turn },
  });
  const missing = present(challenge.terms.difficulty) - totalOf(challenge);
  return {
    turn: {
      kind: "short",
      task: ["add a card with a Scope, or stop"],
      help: say`You are ${missing} short. Each Scope that applies adds one card.`,
      rule: RULE,
      default: { type: "stop-short", turn },
    },
    offers,
  };
}

export function askClaim(challenge: Challenge, step: ChallengeAt<"claim">["step"]): Question {
  const turn = turnIdOf(challenge);
  const rule = "challenge.scope-claim";
  const verdicts = [option(true, "It applies"), option(false, "It doesn't")];
  return {
    turn: {
      kind: "claim",
      task: say`rule on ${{ character: challenge.character }}'s Scope “${step.scope}”`,
      help: say`Does it help them to ${challenge.task}? If so, their card is played at once.`,
      rule,
      default: { type: "judge-scope", turn, applies: true },
    },
    offers: [
      {
        type: "judge-scope",
        action: ["Give your ruling"],
        rule,
        fields: [oneOf("applies", say`“${step.scope}”`, verdicts)],
        example: { type: "judge-scope", turn, applies: true },
      },
    ],
  };
}
