import { listOf, say, type Phrase } from "@/lib/engine/phrase";
import { absentUndecided } from "../core/lookup";
import type { RuleName } from "../core/names";
import type { CurseState, Request } from "../core/state";

const WORDS = {
  questions: {
    task: "settle the five questions",
    help: "Take a player's proposal or write your own. Play starts once all five are settled and someone has a character.",
    rule: "setup.questions",
  },
  character: {
    task: "make a character",
    help: "Share 10 points among four Attributes, and name at least one Scope: where their know-how comes from.",
    rule: "character.attributes",
  },
  choice: {
    task: "make the essential choice",
    help: "Stand against His world by lighting a candle, which takes a full Wick, or give in to it and curse the darkness. Either is final, and the goal waits for everyone's.",
    rule: "choice.ending",
  },
  candle: {
    task: "light a candle, or wait",
    help: "Your Wick is full, or you have the Memory to fill it. Lighting the candle is the essential choice, and is final.",
    rule: "choice.candle",
  },
  danger: {
    task: "bring on the danger, if it is time",
    help: "Every Bank is full, so you can open a Removal Challenge.",
    rule: "removal.open",
  },
  absent: {
    task: "settle the seat that holds up the ending",
    help: "Retire the seat or give it to someone new, on the People and pace page.",
    rule: "choice.ending",
  },
  ending: {
    task: "bring the story to its end",
    help: "Everyone has made the essential choice, so the goal can be won.",
    rule: "choice.ending",
  },
} as const;

/** Why the goal is out of reach, for as long as a seat that hasn't chosen is quiet or empty. */
export function absenceAdvice(state: CurseState): Phrase | null {
  const seats = absentUndecided(state).map((seat) => ({ seat }));
  if (seats.length === 0) return null;
  const are = seats.length > 1 ? "are" : "is";
  return say`${listOf(seats)} ${are} not here to make the essential choice. ${WORDS.absent.help}`;
}

export function wording(
  state: CurseState,
  kind: Request["kind"],
): { task: Phrase; help: Phrase; rule: RuleName } {
  const { task, help, rule } = WORDS[kind];
  return { task: [task], help: (kind === "absent" && absenceAdvice(state)) || [help], rule };
}
