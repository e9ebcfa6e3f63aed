import { count } from "@/lib/engine/phrase";
import type { RuleName } from "../core/names";
import type { CurseView } from "../view";

export interface Coaching {
  says: string;
  rule: RuleName;
}

/** How near the threshold the pool has to be for a warning. */
const NEAR = 2;

function inSetup({ questions }: CurseView): Coaching {
  if (questions.some(({ answer }) => answer === null)) {
    return {
      says: "Start somewhere that you all know. Pick a goal where everyone can tell what winning would be.",
      rule: "setup.questions",
    };
  }
  return {
    says: "Ask for ties between the characters, and for few Scopes: the rest earn Memory in play.",
    rule: "character.scopes",
  };
}

/** The one piece of advice that the GM needs most just now. There is none while cards are out. */
export function coaching(view: CurseView): Coaching | null {
  const { phase, pool, fallen, limits, secrets } = view;
  if (!secrets || phase === "over" || view.removal || view.challenges.length > 0) return null;
  if (phase === "setup") return inSetup(view);
  const players = view.players.filter(({ retired }) => !retired);
  const here = players.filter(({ quiet, character }) => character && !quiet);
  if (here.length === 0) return null;

  const areBanksFull = here.every(({ readiness }) => readiness.banked === readiness.needed);
  const toThreshold = (secrets.threshold?.value ?? Infinity) - pool;
  const advice: [isDue: boolean, rule: RuleName, says: string][] = [
    [
      players.every(({ choice }) => choice),
      "choice.ending",
      "Everyone has chosen. Bring them to the goal, and let it be won or lost.",
    ],
    [
      areBanksFull && pool === 0,
      "between.pool",
      "The Banks are full, but the pool is empty: a danger now will be a mild one. Tempt them to break His rules.",
    ],
    [
      areBanksFull,
      "removal.open",
      "The Banks are full. Give them something to do for others that could get them killed.",
    ],
    [
      fallen.length > 0 && here.every(({ memory }) => memory === 0),
      "memory.conversation",
      "Nobody has a Memory point. Give them a quiet hour to talk about whom they lost.",
    ],
    [
      here.every(({ readiness }) => readiness.banked === 0),
      "removal.open",
      `Character Challenges fill Banks. A Bank of ${limits.bank} allows a Removal Challenge.`,
    ],
    [
      fallen.length === 0,
      "memory.conversation",
      "Nobody has died yet, so there is nobody to remember. Let them grow fond of an NPC, and then lose them.",
    ],
    [
      pool === 0,
      "between.pool",
      "The pool is empty. Whenever they break His rules, add a point and say why.",
    ],
    [
      toThreshold <= NEAR,
      "between.notice",
      `${count(Math.max(1, toThreshold), "more point")}, and He notices. Think what He would do.`,
    ],
  ];
  const [, rule, says] = advice.find(([isDue]) => isDue) ?? [];
  if (rule && says) return { says, rule };
  return {
    says: "Save Challenges for when failing would change things, or would tell us about a character.",
    rule: "challenge.call",
  };
}
