import { seededRandom, type Random } from "@/lib/engine/random";
import type { Decision, Ruleset, Turn } from "@/lib/engine/ruleset";
import { hears } from "@/lib/engine/seats";
import { auditOf } from "./audits";
import { newSeed, pickIfAny } from "./chance";
import { brief, frozen, same } from "./data";
import { expectSame } from "./failure";
import { fillOffer } from "./fill";
import type { Position, Seat, SentMove, Typed } from "./game";

/** Two states that `viewer` (a spectator, if `null`) must not be able to tell apart. */
export interface Disguise {
  viewer: Seat | null;
  real: unknown;
  disguised: unknown;
}

function expectHidden({ viewer }: Disguise, what: string, a: unknown, b: unknown): void {
  if (same(a, b)) return;
  const who = viewer ? `${viewer.id} (${viewer.role})` : "a spectator";
  expectSame("secrets", `A secret kept from ${who} shows in ${what}`, a, b);
}

/** Nobody is shown a turn's default, and only its own seat is shown its help. */
function visibleTurns(turns: Turn[], viewer: Seat | null): object[] {
  return turns
    .filter(({ audience }) => hears(audience, viewer))
    .map((turn) => ({ ...turn, default: null, help: turn.seat === viewer?.id ? turn.help : null }));
}

/**
 * Plays a move in both the real and the disguised state. The viewer's own move must be accepted in
 * both, or get the same refusal. Another seat's move may depend on secrets which that seat knows.
 * If all the events are reversible, the viewer must also see the same outcome; otherwise the move
 * may draw or reveal something. Automatic moves are left out, since a secret standing order is
 * meant to become known when it fires.
 */
export function checkMoveInDisguise(ruleset: Ruleset, disguise: Disguise, sent: SentMove): void {
  const { viewer, real, disguised } = disguise;
  const decide = (state: unknown): Decision<Typed> =>
    ruleset.decide(state, sent.actor, sent.move, seededRandom(sent.seed));
  const [a, b] = [decide(real), decide(disguised)];

  if (!a.ok || !b.ok) {
    const isOwn = sent.actor.seat === viewer?.id && sent.actor.by === "self";
    if (!isOwn) return;
    const [first, second] = [a, b].map((decision) => (decision.ok ? "accepted" : decision.refusal));
    if (!same(first, second)) expectHidden(disguise, `refusing ${brief(sent.move)}`, first, second);
    return;
  }
  if (![...a.events, ...b.events].every((event) => ruleset.reversible(event))) return;

  const outcome = (state: unknown, events: Typed[]): object => ({
    entries: events
      .flatMap((event) => ruleset.describe(event))
      .filter(({ audience }) => hears(audience, viewer)),
    view: ruleset.view(
      events.reduce((before, event) => ruleset.evolve(before, event), state),
      viewer?.id ?? null,
    ),
  });
  const what = `what follows a reversible "${sent.move.type}"`;
  expectHidden(disguise, what, outcome(real, a.events), outcome(disguised, b.events));
}

/** Disguises the state, then compares all that the viewer is shown, and the `refused` moves. */
export function checkSecrets(
  ruleset: Ruleset,
  position: Position,
  viewer: Seat | null,
  refused: Typed[],
  random: Random,
): Disguise {
  const id = viewer?.id ?? null;
  const real = position.state;
  const disguised = frozen(auditOf(ruleset).disguise(real, id, random));
  const disguise = { viewer, real, disguised };

  const [view, otherView] = [ruleset.view(real, id), ruleset.view(disguised, id)];
  expectHidden(disguise, "the view", view, otherView);
  expectHidden(disguise, "the holdings", ruleset.holdings(view), ruleset.holdings(otherView));
  const turns = visibleTurns(ruleset.turns(disguised), viewer);
  expectHidden(disguise, "the turns", visibleTurns(position.turns, viewer), turns);
  expectHidden(disguise, "the cast", ruleset.cast(real), ruleset.cast(disguised));
  expectHidden(disguise, "the phase", ruleset.phase(real), ruleset.phase(disguised));
  if (id === null) return disguise;

  const offers = position.offers.get(id) ?? [];
  expectHidden(disguise, "the choices", offers, ruleset.choices(disguised, id));
  const offer = pickIfAny(offers, random);
  const filled = offer && ruleset.moves.safeParse(fillOffer(offer, random)).data;
  for (const move of filled ? [...refused, filled] : refused) {
    const sent: SentMove = { actor: { seat: id, by: "self" }, move, seed: newSeed(random) };
    checkMoveInDisguise(ruleset, disguise, sent);
  }
  return disguise;
}
