import { aceOf, ATTRIBUTES, byAttribute, suitCards } from "./cards";
import type { CurseOptions } from "./options";
import type { CurseState, Question } from "./state";

export function initial(options: CurseOptions): CurseState {
  const question = (): Question => ({ proposals: [], answer: null });
  const aces = ATTRIBUTES.map(aceOf);
  return {
    options,
    phase: "setup",
    ending: null,
    session: 1,
    serial: 0,
    gm: "",
    gmLastOrders: null,
    players: [],
    cast: [],
    questions: {
      where: question(),
      happened: question(),
      keep: question(),
      break: question(),
      goal: question(),
    },
    decks: byAttribute((attribute) => ({
      unseen: [...suitCards(attribute), ...suitCards(attribute)],
      discards: [],
    })),
    gmDeck: {
      unseen: [...ATTRIBUTES.flatMap(suitCards), ...aces, "red-joker", "black-joker"],
      discards: [],
    },
    aces: [...aces, ...aces],
    jokers: { table: [], gm: [], out: ["red-joker", "red-joker", "black-joker", "black-joker"] },
    pool: 0,
    threshold: null,
    notice: null,
    noticesAnswered: 0,
    strain: { increase: 0, mustPropose: false },
    gateways: [],
    challenges: [],
    removal: null,
    narrations: [],
    requests: [],
  };
}
