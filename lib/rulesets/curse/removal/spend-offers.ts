import { oneOf, option, someOf } from "@/lib/engine/fields";
import { listOf, say, type Phrase } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { without, type Card } from "../core/cards";
import { cardOption } from "../core/fields";
import { playerAt, present } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { CONDITION_NAME, CONDITIONS } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { needsWick, WICK_PRICE } from "../memory/wick";
import { percent } from "./chances";
import type { RemovalMove } from "./moves";
import { oddsOf } from "./odds";
import { byPreference, conditionOf } from "./resolution";
import { addable, claims, removable, spendTurn, type Spending } from "./spend";
import { A_LINE, type RemovalTurn } from "./turn";

const RULE = "removal.spend";

/** The least rise in the chance to stay for which the screen suggests spending a Memory point. */
const REAL_GAIN = 0.1;

type Answer = Omit<CurseOffer<RemovalMove>, "subject">;

function gmAnswers(state: CurseState, removal: Spending, turn: string): Answer[] {
  const { step, involved } = removal;
  const answers: Answer[] = [];
  const cards = addable(state);
  const [worst] = byPreference(cards, CONDITIONS.toReversed(), ({ item }) =>
    conditionOf(step, item),
  );
  if (worst) {
    const note = (card: Card): Phrase => {
      const deck = [...step.deck, card];
      const chances = involved.map(
        ({ seat, character }) =>
          say`${{ character }} ${percent(oddsOf(step, deck, involved, seat).stay)}`,
      );
      return say`${CONDITION_NAME[conditionOf(step, card)]}. To stay: ${listOf(chances)}`;
    };
    const options = cards.map(({ value, item }) => cardOption(value, item, undefined, note(item)));
    answers.push({
      type: "add-cards",
      action: ["Add to the deck"],
      cost: ["1 Between point a card"],
      rule: RULE,
      fields: [
        someOf("cards", "From the discards", options, [1, Math.min(state.pool, cards.length)]),
      ],
      narration: "Show the danger growing.",
      example: { type: "add-cards", turn, cards: [worst.value] },
    });
  }
  const claimed = claims(removal);
  if (claimed[0]) {
    const options = claimed.map(({ value, item }) =>
      option(value, say`${{ character: item.character }}: ${item.scope}`),
    );
    answers.push({
      type: "strike-scope",
      action: ["Strike a Scope"],
      rule: "removal.draw",
      fields: [oneOf("claim", "This one doesn't apply", options)],
      narration: A_LINE,
      example: { type: "strike-scope", turn, claim: claimed[0].value },
    });
  }
  return answers;
}

/** Whether removing a card is a real gain for this player, and leaves them the price of a Wick. */
function isWorthRemoving(
  state: CurseState,
  { step, involved }: Spending,
  seat: SeatId,
  card: Card,
): boolean {
  const player = playerAt(state, seat);
  if (player.memory === WICK_PRICE && needsWick(state, player)) return false;
  const stay = (deck: Card[]): number => oddsOf(step, deck, involved, seat).stay;
  return stay(without(step.deck, [card])) - stay(step.deck) >= REAL_GAIN;
}

function playerAnswers(state: CurseState, removal: Spending, turn: string, seat: SeatId): Answer[] {
  const { step, involved } = removal;
  const cards = removable(removal);
  const [worst] = byPreference(cards, CONDITIONS.toReversed(), ({ item }) =>
    conditionOf(step, item),
  );
  const options = cards.map(({ value, item }) => {
    const { stay, succeed } = oddsOf(step, without(step.deck, [item]), involved, seat);
    const note = `${CONDITION_NAME[conditionOf(step, item)]}. Without it: stay ${percent(stay)}, succeed ${percent(succeed)}`;
    return cardOption(value, item, undefined, note);
  });
  const max = Math.min(
    playerAt(state, seat).memory,
    cards.length,
    step.deck.length - involved.length,
  );
  const { value, item } = present(worst);
  const example = { type: "remove-cards" as const, turn, cards: [value] };
  return [
    {
      type: "remove-cards",
      action: ["Take out of the deck"],
      cost: ["1 Memory point a card"],
      rule: RULE,
      fields: [
        someOf("cards", "Remove", options, [1, max], { hint: ["One Leave card must remain."] }),
      ],
      narration: "Whose memory gives you strength?",
      example,
      ...(isWorthRemoving(state, removal, seat, item) && { suggested: example }),
    },
  ];
}

function help(state: CurseState, { step, involved }: Spending, seat: SeatId): string {
  if (seat === state.gm) {
    const price = `A card costs 1 Between point, and you have ${state.pool || "none"}.`;
    return `${price} Strike any Scope that doesn't apply first: adding cards or passing ends your turn.`;
  }
  const { stay, succeed } = oddsOf(step, step.deck, involved, seat);
  return `As the deck stands, your chance to stay is ${percent(stay)} and to succeed ${percent(succeed)}. If anyone removes a card, the GM may answer.`;
}

export function askSpend(state: CurseState, removal: Spending): RemovalTurn[] {
  return removal.step.waiting.map((seat) => {
    const turn = present(spendTurn(removal, seat));
    const isGm = seat === state.gm;
    const pass = { type: "pass", turn } as const;
    return {
      turn: {
        id: turn,
        seat,
        kind: isGm ? "add" : "remove",
        task: [
          isGm
            ? "add cards to the Resolution Deck, or pass"
            : "remove cards from the Resolution Deck, or pass",
        ],
        help: [help(state, removal, seat)],
        rule: RULE,
        ...(isGm && { weighsAwards: true }),
        default: pass,
      },
      offers() {
        const answers = isGm
          ? gmAnswers(state, removal, turn)
          : playerAnswers(state, removal, turn, seat);
        const passing: Answer = {
          type: "pass",
          action: ["Pass"],
          rule: RULE,
          fields: [],
          narration: A_LINE,
          example: pass,
          ...(!answers.some(({ suggested }) => suggested) && { suggested: pass }),
        };
        // The screen opens a turn's first offer, and passing is more usual than striking a Scope.
        return answers[0]?.type === "strike-scope" ? [passing, ...answers] : [...answers, passing];
      },
    };
  });
}
