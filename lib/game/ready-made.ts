import type { Offer } from "@/lib/engine/offer";
import { offerFor, type ReadyMade } from "@/lib/engine/starter";
import { findStarter } from "@/lib/rulesets/registry";
import type { Game } from "./loaded-game";

/** The ready-made characters of a game's starter story, taken or not. */
export function readyMadeOf({ ruleset, starter }: Game): ReadyMade[] {
  return findStarter(ruleset, starter)?.readyMade ?? [];
}

/** Those that a seat with these offers could take now. */
export function readyMadeOnOffer(game: Game, offers: Offer[]): ReadyMade[] {
  return readyMadeOf(game).filter(
    (each) => !game.readyMadeTaken.includes(each.name) && offerFor(offers, each),
  );
}
