import { oneOf, option } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import { available, whyInChallenge, whyUnavailable } from "../core/availability";
import type { Attribute } from "../core/cards";
import type { Purpose } from "../core/challenge-state";
import { attributeOptions } from "../core/fields";
import { byCharacter, byGm } from "../core/handlers";
import type { HandlerResult, MoveHandlers, MoveOf } from "../core/handlers";
import { findPlayerOf } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { notInPlay, refuse } from "../core/refusals";
import type { Character, CurseState, Playing } from "../core/state";
import type { ChallengeContext } from "./events";
import type { ChallengeMove } from "./moves";
import {
  exampleRating,
  gmTerms,
  MIDDLING,
  playerTerms,
  ratingFields,
  taskField,
  whyNotRating,
} from "./terms";

const RULE = "challenge.call";

type Call = Omit<MoveOf<ChallengeMove, "call-challenge">, "type">;

/** A Challenge whose terms are known before the GM is asked, so that a player can start it. */
export interface PlayerChallenge {
  attribute: Attribute;
  difficulty: number;
  task: string;
  purpose: Purpose;
}

/** Starts a player's own Challenge, or proposes it to the GM. */
export function startPlayerChallenge(
  context: ChallengeContext,
  player: Playing,
  what: PlayerChallenge,
  propose: boolean,
): void {
  const { attribute, task, purpose, difficulty } = what;
  const id = context.nextId("challenge");
  context.thread = id;
  context.record({
    type: propose ? "challenge-proposed" : "challenge-called",
    attempt: { id, seat: player.seat, character: player.character.id, attribute, task, purpose },
    terms: playerTerms(difficulty),
  });
}

function call(context: ChallengeContext, move: Call, among?: Character[]): HandlerResult {
  const player = findPlayerOf(context.state, move.character);
  if (!player) return notInPlay();
  const refusal =
    whyUnavailable(context.state, player) ?? whyNotRating(move, among ?? [player.character]);
  if (refusal) return refusal;
  const { character, attribute, task } = move;
  const id = context.nextId("challenge");
  context.thread = id;
  context.record({
    type: "challenge-called",
    attempt: { id, seat: player.seat, character, attribute, task, purpose: { to: "act" } },
    terms: gmTerms(context, id, player.character, move),
  });
}

export const callHandlers = {
  "call-challenge": byGm((context, move) => call(context, move)),
  "call-challenges": byGm((context, { calls }) => {
    const among = available(context.state).map(({ character }) => character);
    const characters = calls.map(({ character }) => character);
    if (new Set(characters).size < calls.length) {
      return refuse("called-twice", "Each character can take one Challenge at a time.", RULE);
    }
    // With this event first, the GM's post goes in the scene and not in the first Challenge's
    // thread.
    if (calls.length > 1) context.record({ type: "group-challenged", characters });
    for (const one of calls) {
      const refusal = call(context, one, among);
      if (refusal) return refusal;
    }
  }),
  "propose-challenge": byCharacter((context, { attribute, task }, player) => {
    const what: PlayerChallenge = { attribute, task, difficulty: MIDDLING, purpose: { to: "act" } };
    return (
      whyInChallenge(context.state, player) ?? startPlayerChallenge(context, player, what, true)
    );
  }),
} satisfies MoveHandlers<ChallengeMove, ChallengeContext>;

function exampleCall(character: Character, among: Character[]): Call {
  return { character: character.id, task: "press on", ...exampleRating(among, "focus", MIDDLING) };
}

export function gmCallOffers(state: CurseState): CurseOffer<ChallengeMove>[] {
  const among = available(state).map(({ character }) => character);
  const [first] = among;
  if (!first) return [];
  const narration = "Set out what they face.";
  const who = among.map(({ id }) => option(id, [{ character: id }]));
  const several: CurseOffer<ChallengeMove> = {
    type: "call-challenges",
    subject: "story",
    action: ["Call a Character Challenge"],
    rule: RULE,
    fields: [
      {
        kind: "rows",
        name: "calls",
        label: ["Challenges"],
        fields: [oneOf("character", "Who?", who), taskField(), ...ratingFields(among)],
        min: 1,
        max: among.length,
        add: "Challenge someone else too",
      },
    ],
    narration,
    scenes: "any",
    example: { type: "call-challenges", calls: [exampleCall(first, among)] },
  };
  const single = among.map((character): CurseOffer<ChallengeMove> => ({
    type: "call-challenge",
    subject: `character:${character.id}`,
    action: say`Challenge ${{ character: character.id }}`,
    rule: RULE,
    fields: [taskField(), ...ratingFields([character])],
    narration,
    scenes: "any",
    example: { type: "call-challenge", ...exampleCall(character, [character]) },
  }));
  return [several, ...single];
}

export function proposeOffers(state: CurseState, player: Playing): CurseOffer<ChallengeMove>[] {
  if (whyInChallenge(state, player)) return [];
  return [
    {
      type: "propose-challenge",
      subject: "story",
      action: ["Propose a Challenge"],
      rule: RULE,
      fields: [taskField(), oneOf("attribute", "Attribute", attributeOptions())],
      narration: "Describe what you mean to do.",
      scenes: "any",
      example: { type: "propose-challenge", attribute: "focus", task: "press on" },
    },
  ];
}
