import type { Offer } from "@/lib/engine/offer";
import { pick, type Random } from "@/lib/engine/random";
import { gmOf, type LoadedGame } from "@/lib/game/loaded-game";
import { randomPost, randomTitle } from "./prose";

export interface Play {
  seatId: string;
  move: { type: string };
  body?: string;
}

/** The offer's example with random prose and, if the rules allow, random `chosen` fields. */
function fill(
  table: LoadedGame,
  seatId: string,
  offer: Offer,
  chosen: string[],
  random: Random,
): Play {
  const written = offer.fields.flatMap((field) => {
    if (field.kind === "prose" && (!field.optional || field.name === "history"))
      return [[field.name, randomPost(random)]];
    return field.name === "name" ? [[field.name, randomTitle(random)]] : [];
  });
  const picked = offer.fields.flatMap((field) =>
    field.kind === "one" && chosen.includes(field.name)
      ? [[field.name, pick(field.options, random).value]]
      : [],
  );
  const plain = { ...offer.example, ...Object.fromEntries(written) } as Play["move"];
  const varied = { ...plain, ...Object.fromEntries(picked) } as Play["move"];
  const actor = { seat: seatId, by: "self" } as const;
  const { ruleset, state } = table;
  const isLegal = ruleset.decide(state, actor, ruleset.moves.parse(varied), random).ok;
  return { seatId, move: isLegal ? varied : plain };
}

/** The first answer to the first open decision, if any. A milestone is put off, so that play goes on. */
export function answer(table: LoadedGame, random: Random): Play | undefined {
  const [turn] = table.ruleset.turns(table.state);
  if (!turn) return undefined;
  const answers = table.ruleset
    .choices(table.state, turn.seat)
    .filter((it) => it.turnId === turn.id);
  const offer = answers.find(({ declines }) => declines) ?? answers[0];
  if (!offer) throw new Error(`Nothing answers a "${turn.kind}" turn.`);
  return fill(table, turn.seat, offer, [], random);
}

/** One of the GM's optional moves, if it is on offer. */
export function gmMove(table: LoadedGame, type: string, random: Random): Play | undefined {
  const { id } = gmOf(table);
  const offers = table.ruleset.choices(table.state, id).filter((offer) => offer.type === type);
  if (offers.length === 0) return undefined;
  return fill(table, id, pick(offers, random), ["character", "attribute"], random);
}

/** The next move in an endless run of Character Challenges. */
export function nextInChallenges(table: LoadedGame, random: Random): Play {
  const play =
    answer(table, random) ??
    gmMove(table, "close-gateway", random) ??
    gmMove(table, "call-challenge", random);
  if (!play) throw new Error("The GM can call no Challenge.");
  return play;
}
