import { line, oneOf, option, prose, someOf } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import type { SeatId } from "@/lib/engine/seats";
import { characterOptions } from "../core/fields";
import { areDistinct, findCharacter, npcsOf, pcAt, required } from "../core/lookup";
import { offer, putOff } from "../core/offers";
import { passageKey, READ_BY_ALL, READ_BY_MC } from "../core/passages";
import type { RequestPrompts } from "../core/prompts";
import { noSuchCharacter, refuse, type MhRefusal } from "../core/refusals";
import { requestAt } from "../core/requests";
import { findSkin, shelfOf } from "../core/shelf";
import type { MoveRef, Pc, State } from "../core/state";
import { askHighlights } from "../experience/highlights";
import type { CustomMove, ShelvedSkin, Skin } from "../skins/schema";
import { MAX_STAT, signed, STATS, STATS_ARE_FOR, type Stat, type Stats } from "../skins/stats";
import { askBackstory, welcome } from "./backstory";
import { askToBegin } from "./beginning";
import type { SetupHandlers, SetupOffer } from "./moves";
import { copySkinIntoGame } from "./shelf";

const RULE = "skin.start";

export function raisable(stats: Stats): Stat[] {
  return STATS.filter((stat) => stats[stat] < MAX_STAT);
}

export function raiseField(stats: Stats, more?: { when: Field["when"] }): Field {
  const options = raisable(stats).map((stat) =>
    option(stat, stat, `${signed(stats[stat])} becomes ${signed(stats[stat] + 1)}`),
  );
  return oneOf("stat", "Add 1 to", options, { hint: [STATS_ARE_FOR], ...more });
}

export const STAT_TOO_HIGH = refuse("stat-too-high", `Pick a stat below ${MAX_STAT}.`, RULE);

export function pickable({ moves }: Skin): CustomMove[] {
  return moves.filter(({ given }) => !given);
}

/** The moves that come with a Skin, and those that were picked. */
export function startingMoves({ id, skin }: ShelvedSkin, picked: string[]): MoveRef[] {
  const given = skin.moves.filter(({ given }) => given).map(({ name }) => name);
  return [...given, ...picked].map((name) => ({ skin: id, name }));
}

export function movesFields(skin: Skin, picks: number): Field[] {
  const options = pickable(skin).map(({ name, text }) => option(name, name, text));
  return picks > 0 ? [someOf("moves", `Pick ${picks} of its moves`, options, [picks, picks])] : [];
}

export function firstMoves(skin: Skin, picks: number): string[] {
  return pickable(skin)
    .slice(0, picks)
    .map(({ name }) => name);
}

export function whyNotMoves(skin: Skin, names: string[], picks: number): MhRefusal | undefined {
  const areKnown = names.every((name) => pickable(skin).some((move) => move.name === name));
  if (areKnown && names.length === picks && areDistinct(names)) return;
  return refuse("wrong-moves", `Pick ${picks} of the moves of ${skin.name}.`, RULE);
}

export const makingHandlers = {
  "make-character"(context, move) {
    const { state, actor } = context;
    if (actor.seat === state.mc || pcAt(state, actor.seat)) {
      return refuse("has-character", "Each player has one character at a time.", RULE);
    }
    const shelved = findSkin(state, move.skin);
    if (!shelved) return refuse("no-such-skin", "Pick one of this game's Skins.", RULE);
    const { skin } = shelved;
    if (!raisable(skin.stats).includes(move.stat)) return STAT_TOO_HIGH;
    const refusal = whyNotMoves(skin, move.moves, skin.picks);
    if (refusal) return refusal;

    copySkinIntoGame(context, move.skin);
    const sheet: Pc = {
      id: context.nextId("character"),
      seat: actor.seat,
      skin: move.skin,
      origin: move.skin,
      stats: { ...skin.stats, [move.stat]: skin.stats[move.stat] + 1 },
      moves: startingMoves(shelved, move.moves),
      grown: [],
      harm: 0,
      conditions: [],
      isDarkest: false,
      experience: 0,
      forwards: [],
      burdens: [],
      highlights: [],
      picking: { session: 0, stats: [] },
      bought: [],
      advances: 0,
      hasSeasonAdvance: false,
      hasRested: false,
      hasBackstory: false,
      overtures: 0,
    };
    const { name, look: history } = move;
    context.writings.push({ kind: "character", character: sheet.id, name, history });
    context.record({ type: "character-made", sheet, skinName: skin.name });
    context.close(requestAt(state, actor.seat, "character"));
    welcome(context, sheet.id);
    if (state.phase === "setup") return void askToBegin(context);
    askBackstory(context, sheet);
    askHighlights(context);
  },
  "edit-character"(context, { character, name, look, notes }) {
    const { state, actor } = context;
    const isMc = actor.seat === state.mc;
    if (findCharacter(state, character)?.seat !== (isMc ? null : actor.seat)) {
      return noSuchCharacter("a character of yours", "skin.sheet");
    }
    if (name || look) context.writings.push({ kind: "character", character, name, history: look });
    const hasNotes = isMc && context.write(passageKey("notes", character), notes);
    context.record({ type: "character-edited", character, hasNotes });
  },
} satisfies SetupHandlers;

const NEW_CHARACTER_FIELDS = [
  line("name", "Name"),
  prose("look", "Look", {
    optional: true,
    placeholder: "An adult. What do people notice first?",
    ...READ_BY_ALL,
  }),
];

export function makingOffers(state: State, seat: SeatId): SetupOffer[] {
  const turnId = requestAt(state, seat, "character")?.id;
  return shelfOf(state).map(({ id, skin }) =>
    offer(
      `skin:${id}`,
      `Play ${skin.name}`,
      RULE,
      {
        type: "make-character",
        skin: id,
        name: "Rowan",
        stat: required(raisable(skin.stats)[0]),
        moves: firstMoves(skin, skin.picks),
      },
      [...NEW_CHARACTER_FIELDS, raiseField(skin.stats), ...movesFields(skin, skin.picks)],
      { turnId },
    ),
  );
}

const KEEP_IF_EMPTY = { optional: true, placeholder: "Leave it empty to keep what is there." };
const EDIT_FIELDS = [
  line("name", "Name", { ...KEEP_IF_EMPTY, renames: "character" }),
  prose("look", "New look", { ...KEEP_IF_EMPTY, ...READ_BY_ALL, rewrites: "character" }),
];

export function editOwnOffer({ id }: Pc): SetupOffer {
  const example = { type: "edit-character", character: id } as const;
  return offer("sheet:name", "Change name or look", "skin.sheet", example, EDIT_FIELDS);
}

export function editNpcOffers(state: State): SetupOffer[] {
  const npcs = npcsOf(state);
  if (!npcs[0]) return [];
  const fields = [
    oneOf("character", "Who?", characterOptions(npcs)),
    ...EDIT_FIELDS,
    prose("notes", "Private notes", {
      ...KEEP_IF_EMPTY,
      ...READ_BY_MC,
      passage: { prefix: passageKey("notes", ""), field: "character" },
    }),
  ];
  const example = { type: "edit-character", character: npcs[0].id } as const;
  return [offer("desk:npcs", "Edit an NPC", "npc.roster", example, fields)];
}

export const makingPrompts: RequestPrompts<"character", SetupOffer> = {
  character: {
    turn: ({ id }) => ({
      task: ["make a character"],
      help: [
        "Pick a Skin, the kind of monster you are; add 1 to a stat, and choose your moves. Every character is an adult.",
      ],
      rule: RULE,
      default: { type: "put-off", turn: id },
    }),
    offers: ({ id }) => [putOff(id, "Later", RULE)],
  },
};
