import { anyOf, flag, line, oneOf, option, prose } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { capIds, capOptions } from "../core/caps";
import { COVERS, type Attribute } from "../core/cards";
import type { Terms } from "../core/challenge-state";
import { allAmong, attributeOptions } from "../core/fields";
import type { MoveOf } from "../core/handlers";
import { refuse, type CurseRefusal } from "../core/refusals";
import { scopeKey } from "../core/scopes";
import type { Character } from "../core/state";
import { difficultyOptions, SCALE } from "./benchmarks";
import type { ChallengeContext } from "./events";
import type { ChallengeMove } from "./moves";

/** What the GM fills in when calling a Challenge or rating a proposal. */
type Rating = Omit<MoveOf<ChallengeMove, "rate-proposal">, "type" | "turn">;

export const MIDDLING = 7;

export function whyNotRating(
  rating: Pick<Rating, "ruledOut" | "caps">,
  among: Character[],
): CurseRefusal | null {
  const scopes = among.flatMap(({ id, scopes }) => scopes.map((scope) => scopeKey(id, scope)));
  if (allAmong(scopes, rating.ruledOut) && allAmong(capIds(among), rating.caps)) return null;
  return refuse(
    "sheet-changed",
    "A Scope or a cap that you picked is no longer there.",
    "challenge.call",
  );
}

export function gmTerms(
  context: ChallengeContext,
  id: string,
  character: Character,
  rating: Rating,
): Terms {
  const difficulty = rating.difficulty === "effort" ? null : rating.difficulty;
  const written = (result: "success" | "failure"): string | null =>
    rating[result] ? context.write(`${id}:${result}`, rating[result]) : null;
  return {
    difficulty,
    hidden: rating.hidden && difficulty !== null,
    needsScope: rating.needsScope,
    ruledOut: character.scopes.filter((one) =>
      rating.ruledOut.includes(scopeKey(character.id, one)),
    ),
    caps: capIds([character]).filter((cap) => rating.caps.includes(cap)),
    earningCaps: character.caps.filter(({ voluntary }) => voluntary).map((cap) => cap.id),
    calledBy: "gm",
    success: written("success"),
    failure: written("failure"),
  };
}

export function playerTerms(difficulty: number): Terms {
  return {
    difficulty,
    hidden: false,
    needsScope: false,
    ruledOut: [],
    caps: [],
    earningCaps: [],
    calledBy: "player",
    success: null,
    failure: null,
  };
}

function withWhatItCovers(attribute: Option): Option {
  return { ...attribute, about: [`${COVERS[attribute.value as Attribute]}.`] };
}

export function taskField(): Field {
  return line("task", "Trying to…", { placeholder: "force the cellar door" });
}

/** What a Challenge tests, and how hard. */
export function testFields(): Field[] {
  const effort = option("effort", "Effort", "It can't fail; the card shows how well it goes");
  return [
    oneOf("attribute", "Attribute", attributeOptions().map(withWhatItCovers)),
    oneOf("difficulty", "Difficulty", [...difficultyOptions(), effort], { hint: [SCALE] }),
  ];
}

export function hiddenField(): Field {
  return flag("hidden", "Hide the difficulty until a card is played", {
    hint: ["The game suggests leaving it shown if one of their Scopes applies."],
    folded: true,
  });
}

export function conditionFields(among: Character[]): Field[] {
  const scopes = among.flatMap(({ id, scopes }) =>
    scopes.map((scope) => option(scopeKey(id, scope), say`${{ character: id }}: ${scope}`)),
  );
  return [
    hiddenField(),
    ...anyOf("caps", "Caps that touch it", capOptions(among)),
    flag("needsScope", "It takes specialised knowledge: demand a Scope", { folded: true }),
    ...anyOf("ruledOut", "Scopes that don't apply", scopes, { folded: true }),
  ];
}

export function ratingFields(among: Character[]): Field[] {
  const hint = ["If this is what happens, everyone reads it. Otherwise nobody does."];
  const beforehand = { optional: true, folded: true, hint };
  return [
    ...testFields(),
    ...conditionFields(among),
    prose("success", "If they succeed (shown then, and saves you a turn)", beforehand),
    prose("failure", "If they fail", beforehand),
  ];
}

export function exampleRating(
  among: Character[],
  attribute: Attribute,
  difficulty: number,
): Rating {
  return {
    attribute,
    difficulty,
    hidden: false,
    needsScope: false,
    ruledOut: [],
    caps: capIds(among),
    success: "",
    failure: "",
  };
}
