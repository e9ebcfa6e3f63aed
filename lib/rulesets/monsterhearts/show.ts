import type { CastMember, Holding } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { gangOf, isDying, npcsOf, pcAt, pcsOf } from "./core/lookup";
import { passageKey, TOWN_PICTURE } from "./core/passages";
import { darkestSelfOf, moveAt, sexMoveOf, shelfOf, skinOf } from "./core/shelf";
import type { Pc, State } from "./core/state";
import { orderOf } from "./rolling/orders";
import { GROWN_MOVES } from "./rulebook/growing-up";
import { ADVANCE_COST, DEADLY_HARM } from "./rulebook/numbers";
import { isWaitingForCompany } from "./setup/backstory";
import { movesToNarrate, moveViews, rollView } from "./show-rolls";
import { signed, STATS } from "./skins/stats";
import type { DeskView, SheetView, View } from "./view";

function sheetView(state: State, pc: Pc): SheetView {
  return {
    id: pc.id,
    seat: pc.seat,
    skin: pc.skin,
    skinName: skinOf(state, pc.skin).name,
    stats: pc.stats,
    highlights: pc.highlights,
    harm: pc.harm,
    experience: pc.experience,
    advances: pc.advances,
    conditions: pc.conditions,
    forwards: pc.forwards,
    burdens: pc.burdens,
    moves: [...pc.moves.map((ref) => moveAt(state, ref)), ...pc.grown.map((id) => GROWN_MOVES[id])],
    sexMove: sexMoveOf(state, pc),
    darkestSelf: darkestSelfOf(state, pc),
    isDarkest: pc.isDarkest,
    isDying: isDying(pc),
    hasRested: pc.hasRested,
    gang: gangOf(state, pc.id)?.id ?? null,
    backstory: state.backstories.includes(pc.id) ? passageKey("backstory", pc.id) : null,
    isAlone: isWaitingForCompany(state, pc),
  };
}

function deskView(state: State): DeskView {
  const { menaces, threats } = state.secrets;
  return {
    menaces: menaces.map(({ id, name }) => ({
      id,
      name,
      stakes: passageKey("stakes", id),
      threats: threats.filter(({ menace }) => menace === id),
    })),
    notes: Object.fromEntries(npcsOf(state).map(({ id }) => [id, passageKey("notes", id)])),
  };
}

export function view(state: State, seat: SeatId | null): View {
  const me = seat === null ? undefined : pcAt(state, seat);
  return {
    phase: state.phase,
    session: state.session,
    season: state.season,
    me: me?.id ?? null,
    sheets: pcsOf(state).map((pc) => sheetView(state, pc)),
    npcs: npcsOf(state),
    dead: state.dead,
    strings: state.strings,
    rolls: state.rolls.map((roll) => rollView(state, roll, seat)),
    toNarrate: movesToNarrate(state, seat),
    moves: me ? moveViews(state, me) : {},
    order: orderOf(state, me) ?? null,
    skins: shelfOf(state),
    town: { places: state.places, picture: TOWN_PICTURE },
    chart: state.chart,
    desk: seat === state.mc ? deskView(state) : null,
  };
}

export function holdings({ me, sheets, strings, rolls }: View): Holding[] {
  const sheet = sheets.find(({ id }) => id === me);
  if (!sheet) return [];
  const stats = STATS.map(
    (stat) =>
      `${stat} ${signed(sheet.stats[stat])}${sheet.highlights.includes(stat) ? " (highlighted)" : ""}`,
  );
  const sum = (end: "by" | "on"): number =>
    strings.reduce((total, hold) => total + (hold[end] === me ? hold.count : 0), 0);
  const thrown = rolls.flatMap(({ character, targets, move, dice }) =>
    dice && [character, ...targets].includes(sheet.id)
      ? [{ label: move, pieces: dice.pieces, text: `${signed(dice.bonus)} makes ${dice.total}` }]
      : [],
  );
  return [
    ...thrown,
    { label: "Stats", text: stats.join(", ") },
    { label: "Strings", text: `you hold ${sum("by")}; others hold ${sum("on")} on you` },
    { label: "Harm", text: `${sheet.harm} of ${DEADLY_HARM}` },
    { label: "Experience", text: `${sheet.experience} of ${ADVANCE_COST}` },
    ...(sheet.conditions.length > 0
      ? [{ label: "Conditions", text: sheet.conditions.join(", ") }]
      : []),
    ...(sheet.isDarkest ? [{ label: "Darkest Self", text: sheet.darkestSelf.script }] : []),
  ];
}

export function cast({ characters, dead }: State): CastMember[] {
  return [
    ...dead.map(({ id, seat }) => ({ id, seat, fate: "fallen" as const })),
    ...characters.map(({ id, seat }) => ({ id, seat, fate: "present" as const })),
  ];
}
