import { expect, test } from "vitest";
import type { Values } from "@/components/offers/values";
import type { Offer } from "@/lib/engine/offer";
import { seededRandom } from "@/lib/engine/random";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import { findCharacter } from "@/lib/rulesets/monsterhearts/core/lookup";
import type { State } from "@/lib/rulesets/monsterhearts/core/state";
import { auditOf } from "@/scripts/simulator/audits";
import { playGame } from "@/scripts/simulator/play";
import { everyAnswer } from "../../support/form-answers";
import { rareStates } from "./rare-states";

/** Games past the first few are played only to reach the rarest types of move. */
const [GAMES, MOST_GAMES] = [3, 40];
/** In each game, a type of move is tried this many moves apart, until this many have been sent. */
const [APART, ENOUGH] = [40, 600];

/** Text that the rules have no reason to refuse. Two moves need a name that is already there. */
function typedFor(state: State) {
  return (name: string, { what, character, threat, type }: Values): string => {
    if (name === "condition" && what === "remove-condition") {
      return findCharacter(state, String(character))!.conditions[0]!;
    }
    const { moves = [] } = state.secrets.threats.find(({ id }) => id === threat) ?? {};
    return (type === "add-threat-move" && name === "name" && moves[0]?.name) || "Typed";
  };
}

function inEveryScene(offer: Offer): Offer[] {
  if (typeof offer.scenes !== "object") return [offer];
  const variants = Object.values(offer.scenes).filter((it, at) => at === 0 || it.fields);
  return variants.map((there) => ({ ...offer, ...there }));
}

test("every combination of options that a form can send is accepted", () => {
  const tried = new Set<string>();
  const sentInGame = new Map<string, number>();
  const refused = new Map<string, Values>();
  function tryAll(state: State, seat: string, offer: Offer): void {
    for (const sent of everyAnswer(offer, typedFor(state))) {
      const move = rules.moves.safeParse(sent).data;
      const decision = move && rules.decide(state, { seat, by: "self" }, move, seededRandom(1));
      tried.add(offer.type);
      sentInGame.set(offer.type, (sentInGame.get(offer.type) ?? 0) + 1);
      if (!decision?.ok) refused.set(`${offer.type}: ${decision?.refusal.code}`, sent);
    }
  }

  for (const rare of rareStates()) {
    for (const offer of rules.choices(rare, "ana")) tryAll(rare, "ana", offer);
  }

  const untried = () => auditOf(rules).moveTypes.filter((type) => !tried.has(type));
  for (let seed = 1; seed <= GAMES || (untried()[0] && seed <= MOST_GAMES); seed++) {
    const triedAt = new Map<string, number>();
    sentInGame.clear();
    let moves = 0;
    playGame(rules, seed, {
      observer(_before, _sent, _plays, { state, offers }) {
        moves++;
        for (const [seat, own] of offers) {
          for (const offer of own) {
            if (seed > GAMES && tried.has(offer.type)) continue;
            const isDue = moves >= (triedAt.get(offer.type) ?? -APART) + APART;
            if (!isDue || (sentInGame.get(offer.type) ?? 0) >= ENOUGH) continue;
            triedAt.set(offer.type, moves);
            for (const there of inEveryScene(offer)) tryAll(state as State, seat, there);
          }
        }
      },
    });
  }
  expect(Object.fromEntries(refused)).toEqual({});
  expect(untried()).toEqual([]);
});
