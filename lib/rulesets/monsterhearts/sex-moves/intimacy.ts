import { blankOneOf } from "@/lib/engine/fields";
import { quoted } from "@/lib/engine/labels";
import { say } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import { characterOptions } from "../core/fields";
import { byPc } from "../core/handlers";
import {
  findCharacter,
  findPc,
  isDying,
  isPc,
  othersThan,
  required,
  seatFor,
} from "../core/lookup";
import { offer } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { noSuchCharacter, refuse, STALE } from "../core/refusals";
import type { RequestOf } from "../core/requests";
import { sexMoveOf } from "../core/shelf";
import type { Pc, State } from "../core/state";
import { newRoll, resolve } from "../rolling/resolving";
import type { SexMovesContext } from "./events";
import type { SexMovesHandlers, SexMovesOffer } from "./moves";

const RULE = "sex-move.trigger";
const IN_PERSON = refuse("in-person", "Only the player can agree to that, in person.", RULE);

function intimacyRequestFrom(state: State, { id }: Pc): RequestOf<"intimacy"> | undefined {
  return state.requests.find(
    (it): it is RequestOf<"intimacy"> => it.kind === "intimacy" && it.from === id,
  );
}

function isFree(state: State, pc: Pc): boolean {
  return !isDying(pc) && !state.rolls.some(({ character }) => character === pc.id);
}

/**
 * Intimacy triggers both characters' Sex Moves. A Sex Move with its own trigger fires alone, and
 * never through intimacy.
 */
function trigger(context: SexMovesContext, from: Pc, partner: CharacterId): void {
  const other = findPc(context.state, partner);
  const { trigger = "" } = sexMoveOf(context.state, from);
  context.record({ type: "sex-move-triggered", character: from.id, partner, trigger });
  setOff(context, from, partner);
  if (other && !trigger && !sexMoveOf(context.state, other).trigger)
    setOff(context, other, from.id);
}

function setOff(context: SexMovesContext, pc: Pc, partner: CharacterId): void {
  const roll = newRoll(context, pc, { key: "sex-move", name: "Sex Move" }, [partner]);
  context.record({ type: "roll-made", roll });
  resolve(context, roll, sexMoveOf(context.state, pc));
}

function decline(context: SexMovesContext, request: RequestOf<"intimacy">): undefined {
  const seats = [request.seat, required(findPc(context.state, request.from)).seat];
  context.close(request);
  context.record({ type: "intimacy-declined", character: request.character, seats });
}

export function withdrawIntimacyRequest(context: SexMovesContext, pc: Pc): void {
  const request = intimacyRequestFrom(context.state, pc);
  if (request) decline(context, request);
}

export const sexMoveHandlers = {
  "trigger-sex-move": byPc((context, move, pc) => {
    if (context.actor.by !== "self") return IN_PERSON;
    if (intimacyRequestFrom(context.state, pc) || !isFree(context.state, pc)) {
      return refuse("busy", "Settle what your character is in the middle of first.", RULE);
    }
    const partner = findCharacter(context.state, move.partner);
    if (!partner || partner === pc) return noSuchCharacter("somebody else", RULE);
    if (!isPc(partner)) return void trigger(context, pc, partner.id);
    // Only these two players may know of the request, so its id does not use the public `serial`.
    const id = `intimacy-${pc.id}-${pc.overtures + 1}`;
    context.record({
      type: "request-opened",
      request: { kind: "intimacy", id, seat: partner.seat, character: partner.id, from: pc.id },
    });
  }),
  "answer-intimacy": byPc((context, { turn, agree }, pc) => {
    const request = context.state.requests.find(({ id }) => id === turn);
    if (request?.kind !== "intimacy") return STALE;
    if (request.character !== pc.id && (agree || request.from !== pc.id)) return STALE;
    if (!agree) return decline(context, request);
    if (context.actor.by !== "self") return IN_PERSON;
    context.close(request);
    trigger(context, required(findPc(context.state, request.from)), pc.id);
  }),
} satisfies SexMovesHandlers;

export function sexMoveOffers(state: State, pc: Pc): SexMovesOffer[] {
  const request = intimacyRequestFrom(state, pc);
  if (request) {
    const example = { type: "answer-intimacy", turn: request.id, agree: false } as const;
    return [offer("sheet:sex-move", "Withdraw", RULE, example, [], { turnId: undefined })];
  }
  const others = othersThan(state, pc.id);
  if (!others[0] || !isFree(state, pc)) return [];
  const hint = ["Another player is asked first, in private. The scene fades to black."];
  const example = { type: "trigger-sex-move", partner: others[0].id } as const;
  const fields = [blankOneOf("partner", "With whom?", characterOptions(others), { hint })];
  return [offer("sheet:sex-move", "Trigger your Sex Move", RULE, example, fields)];
}

export const sexMovePrompts: RequestPrompts<"intimacy", SexMovesOffer> = {
  intimacy: {
    turn({ id, seat, from }, state) {
      const { trigger } = sexMoveOf(state, required(findPc(state, from)));
      const what = trigger
        ? `If you agree, their Sex Move triggers (${quoted(trigger)}).`
        : "If you agree, the scene fades to black and your Sex Moves trigger.";
      return {
        task: say`say yes or no to ${{ character: from }}`,
        help: [`${what} No needs no reason, and only the two of you see it.`],
        rule: RULE,
        audience: { seats: [seat, seatFor(state, from)] },
        default: { type: "answer-intimacy", turn: id, agree: false },
      };
    },
    offers: ({ id }) =>
      [false, true].map((agree) =>
        offer(`${id}:${agree}`, agree ? "Yes" : "No", RULE, {
          type: "answer-intimacy",
          turn: id,
          agree,
        }),
      ),
  },
};
