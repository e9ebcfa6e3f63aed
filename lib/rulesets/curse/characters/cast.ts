import { line, prose } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import type { CastMember } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { byGm } from "../core/handlers";
import type { MoveHandlers } from "../core/handlers";
import { findSeated, livingNpcs, nextToFall } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import type { CurseState } from "../core/state";
import type { CharacterContext } from "./events";
import type { CharacterMove } from "./moves";

export function noSuchNpc(): CurseRefusal {
  return refuse("no-such-npc", "That isn't a living NPC any more.", "character.replace");
}

const PROMPTS =
  "Whom did they lose? How old are they? What do they miss? What ties them to the others?";

function historyField(hint: string, more?: { rewrites: string }): Field {
  return prose("history", "A short history", {
    optional: true,
    hint: [`Everyone can read this, and it goes in the book. ${hint}`],
    ...more,
  });
}

export function personFields(): Field[] {
  return [line("name", "Name", { placeholder: "What people call them" }), historyField(PROMPTS)];
}

const EDITED: Field[] = [
  { kind: "label", name: "name", label: ["Name"], renames: "character" },
  historyField("Left empty, it stays as it is.", { rewrites: "character" }),
];

/**
 * Whether a seat controls a character. The GM controls NPCs, and characters whose player has left.
 */
function controls(state: CurseState, seat: SeatId, member: CastMember): boolean {
  return seat === (findSeated(state, member.seat)?.seat ?? state.gm);
}

function controlledBy(state: CurseState, seat: SeatId): CastMember[] {
  return state.cast.filter((member) => controls(state, seat, member));
}

export const castHandlers = {
  "add-npc": byGm((context, { name, history }) => {
    const character = context.nextId("character");
    context.writings.push({ kind: "character", character, name, history });
    context.record({ type: "npc-added", character });
  }),
  "record-death": byGm((context, { npc }) =>
    livingNpcs(context.state).includes(npc)
      ? context.record({ type: "npc-died", character: npc, nth: nextToFall(context.state) })
      : noSuchNpc(),
  ),
  "edit-character"(context, { character, name, history }) {
    if (!controlledBy(context.state, context.actor.seat).some(({ id }) => id === character)) {
      return refuse("not-yours", "You can edit only your own characters.", "character.history");
    }
    context.writings.push({ kind: "character", character, name, history });
    context.record({ type: "character-edited", character });
  },
  "tell-fate"(context, { character }) {
    const member = controlledBy(context.state, context.actor.seat).find(
      ({ id }) => id === character,
    );
    if (member?.fate !== "missing") {
      const says = "Only a missing character's own player can say what became of them.";
      return refuse("not-missing", says, "pace.defaults");
    }
    context.record({ type: "fate-told", character });
  },
} satisfies MoveHandlers<CharacterMove, CharacterContext>;

function subjectOf({ id, seat, fate }: CastMember): string {
  if (fate !== "present") return `fallen:${id}`;
  return seat === null ? `npc:${id}` : `character:${id}`;
}

function memberOffers(state: CurseState, member: CastMember): CurseOffer<CharacterMove>[] {
  const { id: character, seat, fate } = member;
  const subject = subjectOf(member);
  const offers: CurseOffer<CharacterMove>[] = [
    {
      type: "edit-character",
      subject,
      action: ["Edit name and history"],
      rule: "character.history",
      fields: EDITED,
      example: { type: "edit-character", character, name: "A survivor", history: "" },
    },
  ];
  if (fate === "missing") {
    offers.push({
      type: "tell-fate",
      subject,
      action: say`Say what became of ${{ character }}`,
      rule: "pace.defaults",
      fields: [],
      narration: "They went missing while you were away. How did their story end?",
      scenes: "any",
      example: { type: "tell-fate", character },
    });
  }
  if (seat === null && fate === "present" && state.phase === "play") {
    offers.push({
      type: "record-death",
      subject,
      action: say`Record the death of ${{ character }}`,
      warning: ["They join the fallen, and the others can start remembering them."],
      rule: "memory.conversation",
      fields: [],
      narration: "Tell how they die.",
      scenes: "any",
      example: { type: "record-death", npc: character },
    });
  }
  return offers;
}

export function castOffers(state: CurseState, seat: SeatId): CurseOffer<CharacterMove>[] {
  const offers = controlledBy(state, seat).flatMap((member) => memberOffers(state, member));
  if (seat !== state.gm) return offers;
  const add: CurseOffer<CharacterMove> = {
    type: "add-npc",
    subject: "npcs",
    action: ["Add an NPC"],
    rule: "character.history",
    fields: personFields(),
    example: { type: "add-npc", name: "A stranger", history: "" },
  };
  return [add, ...offers];
}
