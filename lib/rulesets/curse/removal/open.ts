import { anyOf, line, option, someOf } from "@/lib/engine/fields";
import { count, listOf, say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { available, whyUnavailable } from "../core/availability";
import { capIds, capOptions } from "../core/caps";
import { allAmong } from "../core/fields";
import { byGm, type MoveHandlers, type MoveOf } from "../core/handlers";
import { BANK_SIZE } from "../core/limits";
import { findPlayerOf, playing, present, removalAt, whoAt } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { notInPlay, refuse, type CurseRefusal } from "../core/refusals";
import type { Character, CurseState, Playing } from "../core/state";
import type { RemovalContext } from "./events";
import { drawHand } from "./gm-hand";
import type { RemovalMove } from "./moves";
import { adoptPlan, planField, suggestedPlan } from "./plans";

const RULE = "removal.open";

export function whyNotReady(state: CurseState, player: Playing): CurseRefusal | null {
  const { id, bank } = player.character;
  const refusal = whyUnavailable(state, player);
  if (refusal || bank.length >= BANK_SIZE) return refusal;
  const says = say`${{ character: id }} has ${count(bank.length, "card")} in the Bank; a Removal Challenge needs ${BANK_SIZE}. Call a Character Challenge instead.`;
  return refuse("bank-short", says, RULE);
}

function readyCharacters(state: CurseState): Character[] {
  return playing(state)
    .filter((player) => !whyNotReady(state, player))
    .map(({ character }) => character);
}

export function callOffRemoval(context: RemovalContext): void {
  context.thread = present(context.state.removal).id;
  context.record({ type: "removal-closed", resolved: false });
}

/**
 * Takes a retiring seat out of the open Removal Challenge, which is called off if nobody is left.
 */
export function withdrawFromRemoval(context: RemovalContext, seat: SeatId): void {
  const { id, involved } = present(context.state.removal);
  const heir = involved.find((other) => other.seat !== seat);
  if (!heir) return callOffRemoval(context);
  context.thread = id;
  context.record({ type: "removal-left", ...whoAt(context.state, seat), heir: heir.seat });
}

export const openHandlers = {
  "open-removal": byGm((context, { danger, characters, caps, plan }) => {
    const { state } = context;
    if (state.removal)
      return refuse("removal-open", "One Removal Challenge is open already.", RULE);
    if (new Set(characters).size < characters.length)
      return refuse("called-twice", "Name each character once.", RULE);
    const players: Playing[] = [];
    for (const character of characters) {
      const player = findPlayerOf(state, character);
      if (!player) return notInPlay();
      const refusal = whyNotReady(state, player);
      if (refusal) return refusal;
      players.push(player);
    }
    if (!allAmong(capIds(readyCharacters(state)), caps)) {
      return refuse("sheet-changed", "A cap that you picked is no longer there.", "cap.limit");
    }
    const id = context.nextId("removal");
    const involved = players.map(({ seat }) => whoAt(state, seat));
    context.thread = id;
    context.record({ type: "removal-opened", id, danger, involved, caps });
    drawHand(context);
    return adoptPlan(context, plan);
  }),
  "call-off-removal": byGm((context, { removal }) =>
    removalAt(context.state, "suits")?.id === removal
      ? callOffRemoval(context)
      : refuse(
          "too-late",
          "A Removal Challenge can be called off only until the suits are revealed.",
          RULE,
        ),
  ),
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

export function openOffer(state: CurseState): CurseOffer<MoveOf<RemovalMove, "open-removal">>[] {
  const ready = readyCharacters(state);
  if (ready.length === 0) return [];
  const short = available(state)
    .filter((player) => whyNotReady(state, player))
    .map(
      ({ character }) =>
        say`${{ character: character.id }} (${character.bank.length}/${BANK_SIZE})`,
    );
  const hint = say`Short of cards, so in need of a Character Challenge first: ${listOf(short)}.`;
  const who = ready.map(({ id }) => option(id, [{ character: id }]));
  const example: MoveOf<RemovalMove, "open-removal"> = {
    type: "open-removal",
    danger: "They are coming",
    characters: ready.map(({ id }) => id),
    caps: capIds(ready),
    plan: "none",
  };
  return [
    {
      type: "open-removal",
      subject: "story",
      action: ["Open a Removal Challenge"],
      rule: RULE,
      fields: [
        line("danger", "The danger", { placeholder: "They come through the cellar wall" }),
        someOf("characters", "Who faces it, in drawing order", who, [1, who.length], {
          ordered: true,
          ...(short.length > 0 && { hint }),
        }),
        ...anyOf("caps", "Caps that touch it", capOptions(ready)),
        planField(state, state.gm),
      ],
      narration: "Describe the danger. Someone may not come through it.",
      scenes: "any",
      example,
      suggested: { ...example, plan: suggestedPlan(state, state.gm) },
    },
  ];
}

export function openOffers(state: CurseState): CurseOffer<RemovalMove>[] {
  if (!state.removal) return openOffer(state);
  if (state.removal.step.name !== "suits") return [];
  return [
    {
      type: "call-off-removal",
      subject: "removal",
      action: ["Call it off"],
      warning: ["Your hand is discarded, and no points come back."],
      rule: RULE,
      fields: [],
      narration: "Tell how the danger passes.",
      example: { type: "call-off-removal", removal: state.removal.id },
    },
  ];
}
