import { clause, quoted, sentence } from "@/lib/engine/labels";
import { count, listOf, say, type Phrase } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import { ATTRIBUTE_NAME, pieceOf, shown, valueName, valueOf, type Attribute } from "../core/cards";
import type { Attempt, Result, Terms } from "../core/challenge-state";
import type { Describers } from "../core/chapter";
import { cardList, entry, silent, taskWords, type CurseEntry } from "../core/entries";
import { resultMoment } from "../core/moments";
import type { RuleName } from "../core/names";
import type { ChallengeEvent } from "./events";

const RESULT: Record<Result, string> = {
  success: "succeeds",
  failure: "fails",
  effort: "sees it through",
};

function opening({ character, task, lineUp }: Attempt): Partial<CurseEntry> {
  const all = lineUp ? lineUp.nth + lineUp.rest.length : 1;
  return {
    opens: {
      kind: "Character Challenge",
      title: say`${{ character }} tries to ${taskWords(task)}${all > 1 ? ` (${lineUp?.nth}/${all})` : ""}`,
    },
    ...(lineUp?.after && { beside: lineUp.after }),
  };
}

/** A group's results go into the story as one sentence, when they are narrated. */
function weighed(group: string | undefined): Partial<CurseEntry> {
  return group ? { weight: "mechanic" } : {};
}

function called(
  character: CharacterId,
  attribute: Attribute,
  terms: Terms,
  rest?: Partial<CurseEntry>,
): CurseEntry[] {
  const { difficulty, hidden, needsScope, ruledOut } = terms;
  const rule = difficulty === null ? "challenge.effort" : "challenge.call";
  const rated =
    difficulty === null ? "an effort, which can't fail" : `difficulty ${valueName(difficulty)}`;
  const demand = needsScope ? " It takes a Scope." : "";
  const barred = ruledOut.length > 0 ? say` ${listOf(ruledOut.map(quoted))} won't help.` : "";
  const says = say`${{ character }} faces a ${ATTRIBUTE_NAME[attribute]} Challenge: ${hidden ? "difficulty hidden" : rated}.${demand}${barred}`;
  const secret = hidden
    ? entry(rule, say`Only you know that it is ${rated}.`, { audience: "gm" })
    : [];
  return [...entry(rule, says, rest), ...secret];
}

function outcome(
  rule: RuleName,
  character: CharacterId,
  says: Phrase,
  rest?: Partial<CurseEntry>,
): CurseEntry[] {
  return entry(rule, says, { weight: "outcome", character, ...rest });
}

type Closed = Extract<ChallengeEvent, { type: "challenge-closed" }>;

function closing({ character, task, how, group }: Closed): CurseEntry[] {
  const closes = true;
  switch (how) {
    case "settled":
      return entry("bank.fill", ["The Challenge is over."], { closes });
    case "cancelled":
      return entry("challenge.call", ["The Challenge is set aside."], { closes });
    case "conceded":
      return outcome(
        "challenge.play",
        character,
        say`${{ character }} gives up trying to ${sentence(taskWords(task))}`,
        { closes, moment: resultMoment(how), ...weighed(group) },
      );
    case "waved":
      return [
        ...entry("challenge.call", ["The GM waves it through."], { narrates: character }),
        ...outcome(
          "challenge.call",
          character,
          say`${{ character }} manages to ${sentence(taskWords(task))}`,
          { closes },
        ),
      ];
  }
}

function dropping({ character, dropped }: Closed): CurseEntry[] {
  if (!dropped) return [];
  const rest = `${count(dropped, "lined-up Challenge")} ${dropped > 1 ? "are" : "is"}`;
  return entry("challenge.call", say`${{ character }}'s ${rest} set aside.`);
}

export const describers: Describers<ChallengeEvent> = {
  "group-challenged"({ characters, each = 1 }) {
    const who = listOf(characters.map((character) => ({ character })));
    const one = characters.length > 1 ? "Challenges" : "a Challenge";
    const says =
      each > 1
        ? say`The GM lines up ${each} Challenges${characters.length > 1 ? " each" : ""} for ${who}.`
        : say`The GM calls ${one} for ${who}.`;
    return entry("challenge.call", says);
  },
  "challenge-proposed": ({ attempt }) =>
    entry(
      "challenge.call",
      say`${{ seat: attempt.seat }} proposes a ${ATTRIBUTE_NAME[attempt.attribute]} Challenge for the GM to rate.`,
      opening(attempt),
    ),
  "challenge-called": ({ attempt, terms }) =>
    called(attempt.character, attempt.attribute, terms, opening(attempt)),
  "proposal-rated": ({ character, attribute, terms }) => called(character, attribute, terms),
  "caps-applied": ({ character, caps }) =>
    entry(
      "cap.limit",
      say`The GM holds ${{ character }} to ${count(caps.length, "cap")} in this Challenge.`,
    ),
  "step-reached": silent,
  "scope-claimed": ({ character, scope }) =>
    entry(
      "challenge.scope-claim",
      say`${{ character }} calls on ${quoted(scope)}, if the GM agrees.`,
    ),
  "scope-judged": ({ scope, applies }) =>
    entry(
      "challenge.scope-claim",
      say`The GM rules that ${quoted(scope)} ${applies ? "applies" : "doesn't apply"}.`,
    ),
  "card-played"({ character, played: { card, value }, scope, reason, extra, total, difficulty }) {
    const worth = value < valueOf(card) ? say`${shown(card)}, capped at ${value},` : shown(card);
    const using = scope ? ` with ${quoted(scope)}${reason && ` (${clause(reason)})`}` : "";
    const against =
      difficulty === null ? `an effort of ${total}` : `${total} against ${difficulty}`;
    const says = say`${{ character }} ${extra ? "adds" : "plays"} ${worth}${using} for ${against}.`;
    return entry(extra ? "challenge.scope-card" : "challenge.play", says, {
      pieces: [pieceOf(card)],
    });
  },
  "challenge-resolved": ({ character, task, result, tally, passage, group }) => [
    ...outcome(
      "challenge.play",
      character,
      say`${{ character }} tries to ${taskWords(task)}, and ${RESULT[result]}.`,
      { moment: resultMoment(result, tally), ...weighed(group) },
    ),
    ...(passage
      ? entry("challenge.play", ["The GM wrote this beforehand."], { passage, narrates: character })
      : []),
  ],
  "cards-settled"({ character, kept, banked }) {
    const deeds = [
      ...(kept.length > 0 ? [say`keeps ${cardList(kept)}`] : []),
      ...(banked.length > 0 ? [say`banks ${cardList(banked)}`] : []),
    ];
    return entry("bank.fill", say`${{ character }} ${listOf(deeds)}.`);
  },
  "bank-discarded": ({ character, cards }) =>
    entry("bank.fill", say`${{ character }} discards ${cardList(cards)} from a full Bank.`),
  "challenge-closed": (event) => [...closing(event), ...dropping(event)],
};
