import { count, listOf, say } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { capIds, capOptions } from "../caps";
import { available, whyUnavailable } from "../challenge/call";
import { BANK_SIZE } from "../challenge/keep";
import { notInPlay } from "../characters/leaving";
import { allAmong, anyOf, line, option, someOf } from "../fields";
import { findPlayerOf, playing, present, removalAt, whoAt } from "../lookup";
import type { Character, CurseState, Playing } from "../state";
import { byGm, refuse } from "../table";
import type { CurseOffer, Rules, Table } from "../table";
import { drawHand } from "./gm-hand";
import { adoptPlan, planField } from "./plans";

const RULE = "removal.open";

export function whyNotReady(state: CurseState, player: Playing): Refusal | null {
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

export function closeRemoval(table: Table, resolved: boolean): void {
  table.thread = present(table.state.removal).id;
  table.record({ type: "removal-closed", resolved });
}

/** For a seat that retires in mid-Challenge. */
export function withdrawFromRemoval(table: Table, seat: SeatId): void {
  const { id, involved } = present(table.state.removal);
  const heir = involved.find((other) => other.seat !== seat);
  if (!heir) return closeRemoval(table, false);
  table.thread = id;
  table.record({ type: "removal-left", ...whoAt(table.state, seat), heir: heir.seat });
}

export const openRules = {
  "open-removal": byGm((table, { danger, characters, caps, plan }) => {
    const { state } = table;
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
    const id = table.nextId("removal");
    const involved = players.map(({ seat }) => whoAt(state, seat));
    table.thread = id;
    table.record({ type: "removal-opened", id, danger, involved, caps });
    drawHand(table);
    return adoptPlan(table, plan);
  }),
  "call-off-removal": byGm((table, { removal }) =>
    removalAt(table.state, "suits")?.id === removal
      ? closeRemoval(table, false)
      : refuse(
          "too-late",
          "A Removal Challenge can be called off only until the suits are revealed.",
          RULE,
        ),
  ),
} satisfies Rules;

function openOffer(state: CurseState): CurseOffer[] {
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
  return [
    {
      type: "open-removal",
      subject: "story",
      action: ["Open a Removal Challenge"],
      rule: RULE,
      fields: [
        line("danger", "The danger", "They come through the cellar wall"),
        someOf("characters", "Who faces it, in drawing order", who, {
          min: 1,
          max: who.length,
          ordered: true,
          ...(short.length > 0 && { hint }),
        }),
        ...anyOf("caps", "Caps that touch it", capOptions(ready)),
        planField(state, state.gm),
      ],
      narration: "Describe the danger. Someone may not come through it.",
      example: {
        type: "open-removal",
        danger: "They are coming",
        characters: ready.map(({ id }) => id),
        caps: capIds(ready),
        plan: "none",
      },
    },
  ];
}

export function openOffers(state: CurseState): CurseOffer[] {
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
