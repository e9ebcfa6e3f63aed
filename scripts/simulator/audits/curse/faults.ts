import { bidName, freeTableJokers, ownBids } from "@/lib/rulesets/curse/bids/bids";
import { hasCardInPlay } from "@/lib/rulesets/curse/cards/piles";
import { attributeOf, ATTRIBUTES, isCard, isJoker } from "@/lib/rulesets/curse/core/cards";
import type { AnyCard, Joker } from "@/lib/rulesets/curse/core/cards";
import { initial } from "@/lib/rulesets/curse/core/initial";
import { BANK_SIZE, MAX_LINE_UP, MAX_SCOPES } from "@/lib/rulesets/curse/core/limits";
import { findChallenge, findInvolved, isPlaying, playing } from "@/lib/rulesets/curse/core/lookup";
import { stays } from "@/lib/rulesets/curse/core/removal-state";
import type { CurseState, JokerHome, Player } from "@/lib/rulesets/curse/core/state";
import { conditionOf } from "@/lib/rulesets/curse/removal/resolution";

function jokersFrom({ jokers }: CurseState, home: JokerHome): Joker[] {
  return [
    ...jokers.table.filter((one) => one === home).map((): Joker => "red-joker"),
    ...jokers.gm.filter((one) => one === home).map((): Joker => "black-joker"),
  ];
}

/** The suit decks, their Jokers and the eight aces: 108 cards. */
function playersCards(state: CurseState): AnyCard[] {
  const step = state.removal?.step;
  return [
    ...ATTRIBUTES.flatMap((suit) => [...state.decks[suit].unseen, ...state.decks[suit].discards]),
    ...playing(state).flatMap(({ character: { bank, piles } }) => [
      ...bank,
      ...ATTRIBUTES.flatMap((suit) => [piles[suit].active ?? [], piles[suit].faceDown].flat()),
    ]),
    ...state.challenges.flatMap(({ step, played }) =>
      step.name === "discard" ? [] : played.map(({ card }) => card),
    ),
    ...(step && "deck" in step ? [...step.deck, ...step.out] : []),
    ...(step?.name === "draw" ? step.hands.flatMap(({ cards }) => cards) : []),
    ...state.players.flatMap(({ jokers }) => jokers.map((): Joker => "red-joker")),
    ...jokersFrom(state, "suits"),
    ...state.jokers.out,
    ...state.aces,
  ];
}

/** The GM's deck: 54 cards. */
function gmCards(state: CurseState): AnyCard[] {
  const step = state.removal?.step;
  return [
    ...state.gmDeck.unseen,
    ...state.gmDeck.discards,
    ...(state.threshold ? [state.threshold] : []),
    ...(step?.name === "suits" ? [...step.hand, ...(step.sealed ?? [])] : []),
    ...jokersFrom(state, "gm"),
  ];
}

function census(state: CurseState): string[] {
  return [playersCards(state), gmCards(state)].map((cards) => cards.sort().join(" "));
}

function playerFaults(state: CurseState, player: Player): [boolean, string][] {
  const { seat, memory, wick, retired, jokers, farewell } = player;
  const challenge = findChallenge(state, seat);
  const checks: [boolean, string][] = [
    [memory >= 0, "Memory is below 0"],
    [!farewell || !isPlaying(player), "a farewell outlasts the new character's making"],
    [
      !farewell || !state.requests.some((it) => it.seat === seat && it.kind === "character"),
      "a new character is asked for before the last words",
    ],
    [wick >= 0 && wick <= state.options.wick, "Wick is out of bounds"],
    [jokers.length === 0 || (isPlaying(player) && !retired), "a Joker is held by nobody in play"],
    [(challenge?.lineUp?.rest.length ?? 0) < MAX_LINE_UP, "too many Challenges are lined up"],
    [!(challenge && findInvolved(state, seat)), "a character is in two Challenges"],
    [
      !(challenge ?? findInvolved(state, seat)) || (isPlaying(player) && !retired),
      "an absent character is in a Challenge",
    ],
  ];
  if (!isPlaying(player)) return checks;
  const { bank, scopes, piles } = player.character;
  checks.push(
    [bank.length <= BANK_SIZE || challenge?.step.name === "discard", "a Bank is overfull"],
    [scopes.length >= 1 && scopes.length <= MAX_SCOPES, "Scopes are out of bounds"],
  );
  for (const suit of ATTRIBUTES) {
    const { active, faceDown } = piles[suit];
    checks.push(
      [
        faceDown.filter(isCard).every((card) => attributeOf(card) === suit),
        "a pile holds another suit",
      ],
      [
        active !== null || faceDown.length === 0 || hasCardInPlay(state, seat, suit),
        "a pile has not turned up",
      ],
    );
  }
  return checks;
}

function removalFaults(state: CurseState): [boolean, string][] {
  if (!state.removal) return [];
  const { step, involved } = state.removal;
  if (step.name === "suits") {
    const held = step.bids.every(
      (bid) =>
        bid.from === "table" ||
        ownBids(state, bid.seat, bid.attribute).map(bidName).includes(bidName(bid)),
    );
    return [
      [held, "an offered card is not held"],
      [freeTableJokers(state, null) >= 0, "a Joker backs two offers"],
    ];
  }
  if (step.name !== "spend") return [];
  return [
    [step.deck.some((card) => !stays(conditionOf(step, card))), "leaving is impossible"],
    [step.deck.length >= involved.length, "the Resolution Deck is too small"],
  ];
}

let fullSet: string[] | undefined;

export function faults(state: CurseState): string[] {
  fullSet ??= census(initial(state.options));
  const [players, gm] = census(state);
  const checks: [boolean, string][] = [
    [players === fullSet[0], "the players' 108 cards are not each in one place"],
    [gm === fullSet[1], "the GM's 54 cards are not each in one place"],
    [state.pool >= 0, "the pool is below 0"],
    [state.phase !== "play" || state.threshold !== null, "there is no threshold"],
    [state.phase !== "play" || state.jokers.out.length < 4, "the Jokers have not come back"],
    [ATTRIBUTES.every((suit) => !state.decks[suit].discards.some(isJoker)), "a Joker is discarded"],
    ...state.players.flatMap((player) => playerFaults(state, player)),
    ...removalFaults(state),
  ];
  return checks.flatMap(([holds, fault]) => (holds ? [] : [fault]));
}
