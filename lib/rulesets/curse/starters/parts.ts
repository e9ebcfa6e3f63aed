import type { Prepared } from "@/lib/engine/desk";
import type { ReadyMade, Starter } from "@/lib/engine/starter";
import { ATTRIBUTE_NAME, ATTRIBUTES, type Attribute } from "../core/cards";
import type { Build, QuestionKey } from "../core/state";

export { npc, scene } from "@/lib/engine/starter";

type Story = Omit<Starter, "readyMade" | "setUp"> & {
  answers: Record<QuestionKey, string>;
  survivors: ReadyMade[];
};

export function curseStarter({ answers, survivors, ...story }: Story): Starter {
  return {
    ...story,
    readyMade: survivors,
    setUp: () => [{ type: "settle-questions", ...answers }],
  };
}

type Step = [attribute: Attribute, difficulty: number, task: string];

/** Challenges in a row. Three fill a Bank, which a danger needs. */
export function challenge(title: string, body: string, steps: Step[], notes: string): Prepared {
  const terms = {
    steps: steps.map(([attribute, difficulty, task]) => ({ attribute, difficulty, task })),
  };
  return { kind: "challenge", title, body, notes, terms };
}

export function danger(title: string, body: string, notes: string): Prepared {
  return { kind: "danger", title, body, notes };
}

/** `scope` is their only one, since each that is defined in play earns a Memory point. */
function readyMade(isOpener: boolean) {
  return (name: string, scope: string, ratings: Build["ratings"], history: string): ReadyMade => {
    const dealt = { ...ratings, humanity: ratings.humanity - (isOpener ? 1 : 0) };
    const sheet = ATTRIBUTES.map((it) => `${ATTRIBUTE_NAME[it]} ${dealt[it]}`).join(" · ");
    return {
      name,
      role: isOpener ? `${scope}, and Opener` : scope,
      history,
      sheet: isOpener ? [sheet, "An Opener makes gateways to the Between."] : [sheet],
      subject: "character",
      move: { type: "make-character", name, history, ratings, opener: isOpener, scopes: [scope] },
    };
  };
}

export const survivor = readyMade(false);
export const opener = readyMade(true);
