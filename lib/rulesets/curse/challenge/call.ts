import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import type { Venture } from "../between/ventures";
import { notInPlay, whyEngaged } from "../characters/leaving";
import { attributeOptions, line, oneOf, option } from "../fields";
import { findPlayerOf, playing } from "../lookup";
import type { MoveOf } from "../moves";
import type { Character, CurseState, Playing } from "../state";
import { byCharacter, byGm, refuse } from "../table";
import type { CurseOffer, Rules, Table, Verdict } from "../table";
import { exampleRating, gmTerms, playerTerms, ratingFields, whyNotRating } from "./terms";

const RULE = "challenge.call";
const MIDDLING = 7;

type Call = Omit<MoveOf<"call-challenge">, "type">;

/** Why the GM can't bring this character into a new Challenge of either kind. */
export function whyUnavailable(state: CurseState, player: Playing): Refusal | null {
  if (!player.retired && !player.quiet) return whyEngaged(state, player);
  const says = say`${{ character: player.character.id }} is left out of new Challenges while their player is away.`;
  return refuse("seat-away", says, "pace.defaults");
}

export function available(state: CurseState): Playing[] {
  return playing(state).filter((player) => !whyUnavailable(state, player));
}

/** Starts a player's own Challenge, or proposes it to the GM. */
export function start(table: Table, player: Playing, what: Venture, propose: boolean): void {
  const { attribute, task, purpose, difficulty } = what;
  const id = table.nextId("challenge");
  table.thread = id;
  table.record({
    type: propose ? "challenge-proposed" : "challenge-called",
    attempt: { id, seat: player.seat, character: player.character.id, attribute, task, purpose },
    terms: playerTerms(difficulty),
  });
}

function call(table: Table, move: Call, among?: Character[]): Verdict {
  const player = findPlayerOf(table.state, move.character);
  if (!player) return notInPlay();
  const refusal =
    whyUnavailable(table.state, player) ?? whyNotRating(move, among ?? [player.character]);
  if (refusal) return refusal;
  const { character, attribute, task } = move;
  const id = table.nextId("challenge");
  table.thread = id;
  table.record({
    type: "challenge-called",
    attempt: { id, seat: player.seat, character, attribute, task, purpose: { to: "act" } },
    terms: gmTerms(table, id, player.character, move),
  });
}

export const callRules = {
  "call-challenge": byGm((table, move) => call(table, move)),
  "call-challenges": byGm((table, { calls }) => {
    const among = available(table.state).map(({ character }) => character);
    const characters = calls.map(({ character }) => character);
    if (new Set(characters).size < calls.length) {
      return refuse("called-twice", "Each character can take one Challenge at a time.", RULE);
    }
    // A post to several belongs to the scene, not to the first one's thread.
    if (calls.length > 1) table.record({ type: "group-challenged", characters });
    for (const one of calls) {
      const refusal = call(table, one, among);
      if (refusal) return refusal;
    }
  }),
  "propose-challenge": byCharacter((table, { attribute, task }, player) => {
    const what: Venture = { attribute, task, difficulty: MIDDLING, purpose: { to: "act" } };
    return whyEngaged(table.state, player) ?? start(table, player, what, true);
  }),
} satisfies Rules;

function taskField(): Field {
  return line("task", "Trying to…", "force the cellar door");
}

function exampleCall(character: Character, among: Character[]): Call {
  return { character: character.id, task: "press on", ...exampleRating(among, "focus", MIDDLING) };
}

export function gmCallOffers(state: CurseState): CurseOffer[] {
  const among = available(state).map(({ character }) => character);
  const [first] = among;
  if (!first) return [];
  const narration = "Set out what they face.";
  const who = among.map(({ id }) => option(id, [{ character: id }]));
  const several: CurseOffer = {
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
    example: { type: "call-challenges", calls: [exampleCall(first, among)] },
  };
  const single = among.map((character): CurseOffer => ({
    type: "call-challenge",
    subject: `character:${character.id}`,
    action: say`Challenge ${{ character: character.id }}`,
    rule: RULE,
    fields: [taskField(), ...ratingFields([character])],
    narration,
    example: { type: "call-challenge", ...exampleCall(character, [character]) },
  }));
  return [several, ...single];
}

export function proposeOffers(state: CurseState, player: Playing): CurseOffer[] {
  if (whyEngaged(state, player)) return [];
  return [
    {
      type: "propose-challenge",
      subject: "story",
      action: ["Propose a Challenge"],
      rule: RULE,
      fields: [taskField(), oneOf("attribute", "Attribute", attributeOptions())],
      narration: "Describe what you mean to do.",
      example: { type: "propose-challenge", attribute: "focus", task: "press on" },
    },
  ];
}
