import { someOf } from "@/lib/engine/fields";
import { listOf, say, type Phrase } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { without, type Card } from "../core/cards";
import { cardOption } from "../core/fields";
import { playerAt, present } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { CONDITION_NAME, CONDITIONS } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { percent } from "./chances";
import type { RemovalMove } from "./moves";
import { oddsOf } from "./odds";
import { byPreference, conditionOf } from "./resolution";
import { addable, removable, type Spending } from "./spend";
import { hasDoubtfulClaims, strikeOffers } from "./strike";
import { A_LINE, spendTurn, type RemovalTurn } from "./turn";
import { cardsToAdd, spareMemory, worthRemoving } from "./worth-spending";

const RULE = "removal.spend";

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
    // The GM's orders leave a turn with doubtful claims to the GM, but still say what to add.
    const standing = removal.standing.find(({ seat, stopped }) => seat === state.gm && !stopped);
    const planned = standing ? cardsToAdd(state, removal, standing).map(({ value }) => value) : [];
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
      ...(planned.length > 0 && { suggested: { type: "add-cards", turn, cards: planned } }),
    });
  }
  return [...answers, ...strikeOffers(removal, turn)];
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
  const example = { type: "remove-cards" as const, turn, cards: [present(worst).value] };
  const worthwhile = spareMemory(state, seat) > 0 && worthRemoving(removal, seat, CONDITIONS);
  return [
    {
      type: "remove-cards",
      action: ["Take out of the deck"],
      cost: ["1 Memory point a card"],
      rule: RULE,
      fields: [
        someOf("cards", "Remove", options, [1, max], {
          hint: ["Whoever could leave must still be able to."],
        }),
      ],
      narration: "Whose memory gives you strength?",
      example,
      ...(worthwhile && { suggested: { ...example, cards: [worthwhile.value] } }),
    },
  ];
}

function task(state: CurseState, removal: Spending, seat: SeatId): string {
  if (seat !== state.gm) return "remove cards from the Resolution Deck, or pass";
  if (addable(state).length === 0) return "strike any Scope that doesn't apply, or pass";
  const adding = "add cards to the Resolution Deck, or pass";
  return hasDoubtfulClaims(removal) ? `judge the Scopes claimed, then ${adding}` : adding;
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
        task: [task(state, removal, seat)],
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
