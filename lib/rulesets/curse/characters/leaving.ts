import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { clearPile } from "../cards/piles";
import { whyInChallenge } from "../core/availability";
import { ATTRIBUTES } from "../core/cards";
import { byCharacter, byGm, whyNotInPerson, type MoveHandlers } from "../core/handlers";
import { characterAt, findPlayerOf, nextToFall, playerAt, playing, whoAt } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import { notInPlay, refuse, stale, type CurseRefusal } from "../core/refusals";
import type { Condition } from "../core/removal-state";
import type { CurseState, Playing } from "../core/state";
import { tableHeldJokers } from "../jokers/spend";
import { request } from "../requests/requests";
import type { CharacterContext } from "./events";
import type { CharacterMove } from "./moves";

const RULE = "character.replace";

export function leave(
  context: CharacterContext,
  seat: SeatId,
  fate: "fallen" | "missing",
  condition?: Condition,
): void {
  for (const attribute of ATTRIBUTES) clearPile(context, seat, attribute);
  const nth = nextToFall(context.state);
  const { id: character, scopes } = characterAt(context.state, seat);
  context.record({ type: "character-left", seat, character, fate, nth });
  tableHeldJokers(context, seat);
  if (playerAt(context.state, seat).retired) return;
  // A missing character's player is away, and tells their end on coming back.
  if (fate === "missing") return request(context, seat, "character");
  const farewell = {
    character,
    scopes,
    thread: context.thread,
    hasSpoken: false,
    ...(condition && { condition }),
  };
  context.record({ type: "farewell-begun", seat, farewell });
}

function whyNoWriteOut(state: CurseState, player: Playing): CurseRefusal | null {
  if (player.retired || player.character.consent) return whyInChallenge(state, player);
  const says = "Without a Removal Challenge, a character leaves only if their player asks.";
  return refuse("needs-consent", says, RULE);
}

export const leavingHandlers = {
  "ask-to-leave": byCharacter((context, move, { seat, character }) => {
    if (move.character !== character.id || character.consent) return stale();
    const consent = { id: context.nextId("consent"), seat, character: character.id };
    return whyNotInPerson(context, RULE) ?? context.record({ type: "consent-given", ...consent });
  }),
  "keep-character"(context, { consent }) {
    const { state, actor } = context;
    const player = playing(state).find(({ character }) => character.consent === consent);
    if (!player || ![player.seat, state.gm].includes(actor.seat)) return stale();
    context.record({ type: "consent-ended", ...whoAt(state, player.seat) });
  },
  "write-out": byGm((context, { character }) => {
    const player = findPlayerOf(context.state, character);
    if (!player) return notInPlay();
    return whyNoWriteOut(context.state, player) ?? leave(context, player.seat, "fallen");
  }),
} satisfies MoveHandlers<CharacterMove, CharacterContext>;

export function leavingTurns(state: CurseState): CurseTurn<CharacterMove>[] {
  return playing(state).flatMap(({ character: { id, consent } }): CurseTurn<CharacterMove>[] => {
    if (!consent) return [];
    return [
      {
        id: consent,
        seat: state.gm,
        kind: "write-out",
        audience: "table",
        blocking: false,
        task: say`write ${{ character: id }} out of the story`,
        help: [
          "Their player has asked for it. No points change, and any Challenge must end first.",
        ],
        rule: RULE,
        default: { type: "keep-character", consent },
      },
    ];
  });
}

function keepOffer(character: string, consent: string): CurseOffer<CharacterMove> {
  return {
    type: "keep-character",
    subject: `character:${character}`,
    action: say`Keep ${{ character }} in the story`,
    rule: RULE,
    fields: [],
    example: { type: "keep-character", consent },
  };
}

export function playerLeavingOffers({
  character: { id, consent },
}: Playing): CurseOffer<CharacterMove>[] {
  if (consent) return [keepOffer(id, consent)];
  return [
    {
      type: "ask-to-leave",
      subject: `character:${id}`,
      action: ["Ask to be written out"],
      warning: say`This lets the GM take ${{ character: id }} out of the story for good, with no Challenge.`,
      rule: RULE,
      fields: [],
      example: { type: "ask-to-leave", character: id },
    },
  ];
}

export function gmLeavingOffers(state: CurseState, player: Playing): CurseOffer<CharacterMove>[] {
  const { id, consent } = player.character;
  const keep = consent ? [{ ...keepOffer(id, consent), turnId: consent }] : [];
  if (whyNoWriteOut(state, player)) return keep;
  const writeOut: CurseOffer<CharacterMove> = {
    type: "write-out",
    subject: `character:${id}`,
    ...(consent && { turnId: consent }),
    action: say`Write ${{ character: id }} out`,
    warning: ["They leave the story for good."],
    rule: RULE,
    fields: [],
    narration: "Tell how they leave.",
    scenes: "any",
    example: { type: "write-out", character: id },
  };
  return [writeOut, ...keep];
}
