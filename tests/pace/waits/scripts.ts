import type { Offer } from "@/lib/engine/offer";
import type { Services } from "@/lib/platform/services";
import { bidName, bidValue, highest, ownBids } from "@/lib/rulesets/curse/bids/bids";
import { attributeOf, ATTRIBUTES, byAttribute, valueOf } from "@/lib/rulesets/curse/core/cards";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import type { Person } from "@/tests/support/game";
import { fillBanks } from "./banks";
import { countWaits, type Game, type Wait } from "./count";

/** Plays one table. `null` means that its cards didn't allow the script, so it isn't counted. */
export type Scenario = (services: Services, game: Game, order: Person[]) => Promise<Wait[] | null>;

const playersOf = (game: Game): Person[] => [game.ana, game.bo, game.cy];
const stateOf = async (game: Game) => (await game.table()).state as CurseState;

function example(offers: Offer[], ...preferred: string[]): object {
  const offer = offers.find(({ type }) => preferred.includes(type)) ?? offers[0];
  if (!offer) throw new Error("A turn has no offer.");
  return offer.example;
}

/** With full Banks, and enough in the pool that no spending turn of the GM's is skipped. */
async function openRemoval(
  services: Services,
  game: Game,
  plan: string,
  memory: number,
): Promise<CurseState> {
  await fillBanks(services, game);
  await game.gm.move("correct-pool", { pool: 5, reason: "For the measurement" });
  for (const { seatId: seat } of playersOf(game)) {
    await game.gm.move("correct-player", {
      seat,
      memory,
      wick: 0,
      reason: "For the measurement",
    });
  }
  // He may have noticed the pool, and that is no part of the Challenge.
  while (await game.gm.answer());
  await game.gm.move("open-removal", { plan }, "The cellar wall gives way.");
  return stateOf(game);
}

function declare(state: CurseState, offers: Offer[], who: Person, plan: string): object {
  const scopes = state.players.find(({ seat }) => seat === who.seatId)?.character?.scopes;
  return { ...example(offers), scopes: scopes?.slice(0, 1), plan };
}

/**
 * Cards that make the picks go GM, player, GM. The GM's highest card wins its suit, a lower one of
 * the players' wins a second, and the two suits that both sides leave empty are the GM's, at 0.
 */
function arrangeSuits(state: CurseState) {
  const step = state.removal?.step;
  const [top] = step?.name === "suits" ? step.hand.toSorted((a, b) => valueOf(b) - valueOf(a)) : [];
  if (!top) throw new Error("The GM has no hand.");
  const first = attributeOf(top);
  const second = ATTRIBUTES.find((suit) => suit !== first);
  return {
    seal: byAttribute((suit) => (suit === first ? top : "none")),
    bidsOf: ({ seatId }: Person) =>
      byAttribute((suit) => {
        const own = suit === first || suit === second ? ownBids(state, seatId, suit) : [];
        const bid = highest(
          state,
          own.filter((each) => bidValue(state, each) < valueOf(top)),
        );
        return bid ? bidName(bid) : "none";
      }),
  };
}

/** The picks go GM, player, GM. The GM adds a card, each player removes one, and the GM passes. */
export const removal: Scenario = async (services, game, order) => {
  const opened = await openRemoval(services, game, "none", 1);
  const { seal, bidsOf } = arrangeSuits(opened);
  const spent = new Set<Person>();
  const waits = await countWaits(game, order, (turn, offers, who) => {
    if (turn.kind === "seal") return { ...example(offers), ...seal };
    if (turn.kind === "declare") return { ...declare(opened, offers, who, "none"), ...bidsOf(who) };
    const isSpending = turn.kind === "add" || turn.kind === "remove";
    if (!isSpending) return example(offers, "accept-outcome");
    const move = example(offers, ...(spent.has(who) ? ["pass"] : ["add-cards", "remove-cards"]));
    spent.add(who);
    return move;
  });

  const sides = (kind: string): string =>
    waits
      .flat()
      .filter((step) => step.endsWith(`: ${kind}`))
      .map((step) => (step.startsWith("Gil") ? "GM" : "player"))
      .join();
  const isAsScripted =
    sides("condition") === "GM,player,GM" && sides("add") === "GM,GM" && sides("remove") !== "";
  return isAsScripted ? waits : null;
};

/**
 * The same danger, with a one-tap preset each. This is their slow case: with no Memory to spend a
 * Leave is likely, and "Stay alive" stops to ask before accepting one.
 */
export const removalWithOrders: Scenario = async (services, game, order) => {
  const opened = await openRemoval(services, game, "merciless", 0);
  return countWaits(game, order, (turn, offers, who) =>
    turn.kind === "declare"
      ? declare(opened, offers, who, who === game.cy ? "succeed" : "stay")
      : example(offers, "accept-outcome"),
  );
};

/** Hard enough that the first card often falls short, and a Scope has to add another. */
export const characterChallenge: Scenario = async (_world, game, order) => {
  const { character } = (await game.ana.seatView()).me;
  await game.gm.move("call-challenge", { character, task: "force the door", difficulty: 10 });
  return countWaits(game, order, (_turn, offers) => example(offers, "use-scope", "bank-cards"));
};
