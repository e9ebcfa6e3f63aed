import { line, oneOf, option, when } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { byPc, type HandlerResult } from "../core/handlers";
import { findPc, gangOf, required } from "../core/lookup";
import { offer, putOff } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { refuse } from "../core/refusals";
import { findRequest } from "../core/requests";
import { moveAt, moveKey, shelfOf, skinOf } from "../core/shelf";
import type { MoveRef, Pc, State } from "../core/state";
import type { OfType } from "../core/typed";
import { addNpc } from "../desk/npcs";
import { gainExperience } from "../experience/marking";
import { ADVANCE_COST } from "../rulebook/numbers";
import { raisable, raiseField, STAT_TOO_HIGH } from "../setup/making";
import { copySkinIntoGame } from "../setup/shelf";
import type { AdvanceKind } from "../skins/schema";
import { signed } from "../skins/stats";
import type { AdvancesContext } from "./events";
import type { AdvancesHandlers, AdvancesMove, AdvancesOffer } from "./moves";

const RULE = "xp.advance";
const ADVANCES_TO_A_SEASON = 5;

const ADVANCE_NAMES: Record<AdvanceKind, string> = {
  stat: "Add 1 to a stat",
  "own-move": "Another move of your Skin",
  "other-move": "A move of another Skin",
  gang: "A gang",
};

export const ADVANCE_PRICE = { cost: [`${ADVANCE_COST} experience`] };

function learnable(state: State, pc: Pc, kind: "own-move" | "other-move"): MoveRef[] {
  return shelfOf(state)
    .filter(({ id }) => (id === pc.skin) === (kind === "own-move"))
    .flatMap(({ id, skin }) => skin.moves.map(({ name }) => ({ skin: id, name })))
    .filter((ref) => !pc.moves.some(({ skin, name }) => skin === ref.skin && name === ref.name));
}

function isWorthBuying(state: State, pc: Pc, kind: AdvanceKind): boolean {
  if (kind === "stat") return raisable(pc.stats).length > 0;
  return kind === "gang" ? !gangOf(state, pc.id) : learnable(state, pc, kind).length > 0;
}

/** The first unbought entry of each kind in the character's list. */
export function openAdvances(state: State, pc: Pc): { place: number; kind: AdvanceKind }[] {
  if (pc.experience < ADVANCE_COST) return [];
  return skinOf(state, pc.origin)
    .advances.map((kind, place) => ({ place, kind }))
    .filter(({ place }) => !pc.bought.includes(place))
    .filter(({ kind }, at, all) => all.findIndex((other) => other.kind === kind) === at)
    .filter(({ kind }) => isWorthBuying(state, pc, kind));
}

export function hasSeasonAdvanceOpen({ season }: State, pc: Pc): boolean {
  return season.lastSession !== null && !pc.hasSeasonAdvance && pc.experience >= ADVANCE_COST;
}

/** Pays for an advance of either sort, and counts it toward the season's end. */
export function buyAdvance(
  context: AdvancesContext,
  pc: Pc,
  gain: string,
  changes: Partial<Pc>,
): undefined {
  const { season, session } = context.state;
  const advances = pc.advances + 1;
  context.record({ type: "advanced", character: pc.id, gain, changes: { ...changes, advances } });
  gainExperience(context, pc, -ADVANCE_COST, "the advance");
  context.close(findRequest(context.state, "advance", pc.id));
  if (advances >= ADVANCES_TO_A_SEASON && season.lastSession === null) {
    context.record({ type: "season-unlocked", lastSession: session + 1 });
  }
}

function advance(
  context: AdvancesContext,
  move: OfType<AdvancesMove, "advance">,
  pc: Pc,
): HandlerResult {
  const kind = openAdvances(context.state, pc).find(({ place }) => place === move.advance)?.kind;
  if (!kind) {
    const says = `An advance costs ${ADVANCE_COST} experience, and each on your list is bought once.`;
    return refuse("no-advance", says, RULE);
  }
  const bought = [...pc.bought, move.advance];
  if (kind === "stat") {
    const { stat } = move;
    if (!stat || !raisable(pc.stats).includes(stat)) return STAT_TOO_HIGH;
    const stats = { ...pc.stats, [stat]: pc.stats[stat] + 1 };
    return buyAdvance(context, pc, `${stat} is now ${signed(stats[stat])}`, { bought, stats });
  }
  if (kind === "gang") {
    const { gang: name, demands, trigger } = move;
    if (!name || !demands || !trigger) {
      return refuse("no-gang", "A gang needs a name, demands and a trigger.", "gang.help");
    }
    buyAdvance(context, pc, "a gang", { bought });
    return void addNpc(context, { name, gang: { of: pc.id, demands, trigger } });
  }
  const key = kind === "own-move" ? move.ownMove : move.otherMove;
  const ref = learnable(context.state, pc, kind).find((it) => moveKey(it) === key);
  if (!ref) return refuse("no-move", "Pick a move that you don't have yet.", RULE);
  copySkinIntoGame(context, ref.skin);
  return buyAdvance(context, pc, `the move ${ref.name}`, { bought, moves: [...pc.moves, ref] });
}

export const advanceHandlers = { advance: byPc(advance) } satisfies AdvancesHandlers;

function fieldsFor(state: State, pc: Pc, kind: AdvanceKind, place: number): Field[] {
  const asked = when("advance", place);
  if (kind === "stat") return [raiseField(pc.stats, asked)];
  if (kind === "gang") {
    return [
      line("gang", "What are they called?", asked),
      line("demands", "What do they demand of you?", asked),
      line("trigger", "What sets them off?", asked),
    ];
  }
  const options = learnable(state, pc, kind).map((ref) =>
    option(moveKey(ref), ref.name, moveAt(state, ref).text),
  );
  return [oneOf(kind === "own-move" ? "ownMove" : "otherMove", "Which move?", options, asked)];
}

export function advanceOffers(state: State, pc: Pc): AdvancesOffer[] {
  const open = openAdvances(state, pc);
  if (!open[0]) return [];
  const options = open.map(({ place, kind }) => option(place, ADVANCE_NAMES[kind]));
  const details = open.flatMap(({ place, kind }) => fieldsFor(state, pc, kind, place));
  const firsts = details.map((it) => [it.name, it.kind === "one" ? it.options[0]?.value : "Them"]);
  return [
    offer(
      "sheet:advance",
      "Take an advance",
      RULE,
      { type: "advance", advance: open[0].place, ...Object.fromEntries(firsts) },
      [oneOf("advance", "Which?", options), ...details],
      { ...ADVANCE_PRICE, turnId: findRequest(state, "advance", pc.id)?.id },
    ),
  ];
}

function advanceHelp(state: State, pc: Pc): string {
  if (openAdvances(state, pc).length > 0 || hasSeasonAdvanceOpen(state, pc)) {
    return `${ADVANCE_COST} experience buy one. If you wait, the experience keeps.`;
  }
  return "Your list is used up. The experience keeps until you can take a Season Advance.";
}

export const advancePrompts: RequestPrompts<"advance", AdvancesOffer> = {
  advance: {
    turn: ({ id, character }, state) => ({
      task: say`pick an advance for ${{ character }}`,
      help: [advanceHelp(state, required(findPc(state, character)))],
      rule: RULE,
      // The turn is about a sheet, so it belongs to no scene.
      scene: undefined,
      default: { type: "put-off", turn: id },
    }),
    offers: ({ id }) => [putOff(id, "Later", RULE)],
  },
};
