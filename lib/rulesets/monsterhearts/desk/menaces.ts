import { blankOneOf, line, oneOf, option, prose, someOf, when } from "@/lib/engine/fields";
import { quoted } from "@/lib/engine/labels";
import type { Field } from "@/lib/engine/offer";
import { listOf, say } from "@/lib/engine/phrase";
import { characterOptions, effectsField } from "../core/fields";
import { byMc } from "../core/handlers";
import { areDistinct, findNpc, npcsOf, required } from "../core/lookup";
import { offer } from "../core/offers";
import { passageKey, READ_BY_MC } from "../core/passages";
import { noSuchCharacter, refuse, STALE } from "../core/refusals";
import type { Secrets, State, Threat } from "../core/state";
import type { OfType } from "../core/typed";
import { CAPACITIES, CRAVINGS, OFFERINGS } from "../rulebook/mc-lists";
import type { CustomMove, Effect } from "../skins/schema";
import { STATS } from "../skins/stats";
import type { DeskHandlers, DeskMove, DeskOffer } from "./moves";

const RULE = "mc.menace";
const MAX_MENACES = 4;
const MAX_THREATS = 8;
const MAX_MOVES = 3;
const NO_NAME = refuse("no-name", "Give it a name.", RULE);

function tooMany(most: number, what: string) {
  return refuse("too-many", `There is room for ${most} ${what}.`, RULE);
}

function toMove(sent: OfType<DeskMove, "add-threat-move">): CustomMove {
  const { form, name, text, stat } = sent;
  const strong = { text: sent.strong, effects: sent.strongEffects };
  if (form !== "roll") return { form, name, text, target: "optional", result: strong };
  const mixed = { text: sent.mixed, effects: sent.mixedEffects };
  return { form, name, text, target: "optional", stat, strong, mixed };
}

export const menaceHandlers = {
  "set-menace": byMc((context, { menace, name, stakes }) => {
    const { menaces, serial } = context.state.secrets;
    const old = menaces.find(({ id }) => id === menace);
    if (!old && menace !== null) return STALE;
    if (!old && menaces.length >= MAX_MENACES) return tooMany(MAX_MENACES, "Menaces");
    if (!old && !name) return NO_NAME;
    const id = old?.id ?? `menace-${serial + 1}`;
    const hasStakes = context.write(passageKey("stakes", id), stakes);
    const named = name || (old?.name ?? "");
    context.record({ type: "menace-set", id, name: named, hasStakes, secretSerial: serial + 1 });
  }),
  "set-threat": byMc((context, { type: _, threat: known, name, ...rest }) => {
    const { menaces, threats, serial } = context.state.secrets;
    const old = threats.find(({ id }) => id === known);
    if ((!old && known !== null) || !menaces.some(({ id }) => id === rest.menace)) return STALE;
    if (!old && threats.length >= MAX_THREATS) return tooMany(MAX_THREATS, "Threats");
    if (!old && !name) return NO_NAME;
    if (!areDistinct(rest.npcs) || rest.npcs.some((id) => !findNpc(context.state, id))) {
      return noSuchCharacter("each NPC once, and only one", RULE);
    }
    const kept = old ?? { id: `threat-${serial + 1}`, name, moves: [] };
    const threat = { ...kept, ...rest, name: name || kept.name };
    context.record({ type: "threat-set", threat, secretSerial: serial + 1 });
  }),
  "add-threat-move": byMc((context, sent) => {
    const { threats, serial } = context.state.secrets;
    const old = threats.find(({ id }) => id === sent.threat);
    if (!old) return STALE;
    const at = old.moves.findIndex(({ name }) => name === sent.name);
    if (at < 0 && old.moves.length >= MAX_MOVES) {
      return tooMany(MAX_MOVES, "moves in a Threat. To rewrite one, give its name");
    }
    if (sent.form === "roll" && !sent.mixed) return refuse("no-result", "Say what 7–9 does.", RULE);
    const moves = at < 0 ? [...old.moves, toMove(sent)] : old.moves.with(at, toMove(sent));
    context.record({ type: "threat-set", threat: { ...old, moves }, secretSerial: serial });
  }),
  "drop-menace": byMc((context, { id }) => {
    const { menaces, threats } = context.state.secrets;
    const name = [...menaces, ...threats].find((it) => it.id === id)?.name;
    return name ? context.record({ type: "menace-dropped", id, name }) : STALE;
  }),
} satisfies DeskHandlers;

function driveField(name: string, label: string, drives: Record<string, string>): Field {
  const options = Object.entries(drives).map(([kind, drive]) => option(kind, kind, `To ${drive}`));
  return oneOf(name, label, options);
}

function namedOptions(items: { id: string; name: string }[]) {
  return items.map(({ id, name }) => option(id, name));
}

const DRIVES = [
  driveField("craving", "It craves", CRAVINGS),
  driveField("offering", "It offers", OFFERINGS),
  driveField("capacity", "It is capable of", CAPACITIES),
];

const RENAME = line("name", "New name", { optional: true });
const STAKES = { optional: true, placeholder: "What do you want to find out?", ...READ_BY_MC };

const ROLLED = when("form", "roll");
const RESULT = { placeholder: "{you} gets out with the key." };
const MOVE_FIELDS = [
  oneOf("form", "Its form", [
    option("roll", "A trigger and a roll"),
    option("trigger", "A trigger and an effect"),
    option("ability", "An ability"),
  ]),
  line("name", "Name", { hint: ["The name of a move that it already has rewrites that move."] }),
  line("text", "When…", { placeholder: "When you go down to the stacks alone" }),
  oneOf(
    "stat",
    "Roll with",
    STATS.map((stat) => option(stat, stat)),
    ROLLED,
  ),
  line("strong", "What happens (on 10+, if it is rolled)", RESULT),
  effectsField("strongEffects", { folded: true }),
  line("mixed", "On 7–9", ROLLED),
  effectsField("mixedEffects", { ...ROLLED, folded: true }),
];

const ADD_MENACE: DeskOffer = offer(
  "desk:menaces",
  "Add a Menace",
  RULE,
  { type: "set-menace", menace: null, name: "The Founders" },
  [line("name", "Name"), prose("stakes", "The stakes", STAKES)],
);

function threatOffers(state: State, { menaces, threats }: Secrets): DeskOffer[] {
  if (!menaces[0]) return [];
  const npcs = npcsOf(state);
  const fields = [
    oneOf("menace", "Part of", namedOptions(menaces)),
    someOf("npcs", "Its NPCs", characterOptions(npcs), [0, Math.min(npcs.length, 64)]),
    ...DRIVES,
  ];
  const change = ({ id, name, moves: _, ...threat }: Threat): DeskOffer => {
    const living = threat.npcs.filter((npc) => findNpc(state, npc));
    const example = { ...threat, type: "set-threat", threat: id, npcs: living } as const;
    return offer(`desk:menaces:${id}`, `Change ${name}`, RULE, example, [RENAME, ...fields]);
  };
  const example = {
    type: "set-threat",
    threat: null,
    menace: menaces[0].id,
    name: "The night porter",
    npcs: [] as string[],
    craving: "intimacy",
    offering: "inclusion",
    capacity: "cold betrayal",
  } as const;
  const add: DeskOffer = offer("desk:menaces", "Add a Threat", RULE, example, [
    line("name", "Name"),
    ...fields,
  ]);
  return [...(threats.length < MAX_THREATS ? [add] : []), ...threats.map(change)];
}

function threatMoveOffers(threats: Threat[]): DeskOffer[] {
  const roomy = threats.find(({ moves }) => moves.length < MAX_MOVES);
  const threat = roomy ?? threats[0];
  if (!threat) return [];
  const example = {
    type: "add-threat-move",
    threat: threat.id,
    form: "roll",
    name: roomy ? "After hours" : required(threat.moves[0]).name,
    text: "When you are locked in.",
    stat: "cold",
    strong: "{you} finds a way out.",
    mixed: "{you} is seen leaving.",
    strongEffects: [] as Effect[],
    mixedEffects: [] as Effect[],
  } as const;
  const fields = [oneOf("threat", "For", namedOptions(threats)), ...MOVE_FIELDS];
  return [offer("desk:menaces", "Write a Threat's move", RULE, example, fields)];
}

/** Each option's note says what goes with it. */
function dropOffers({ menaces, threats }: Secrets): DeskOffer[] {
  if (!menaces[0]) return [];
  const note = (lost: string[]) => (lost[0] ? say`You also lose ${listOf(lost)}.` : undefined);
  const options = [
    ...menaces.map(({ id, name }) => {
      const own = threats.filter(({ menace }) => menace === id);
      return option(id, name, note(own.map((threat) => `the Threat ${quoted(threat.name)}`)));
    }),
    ...threats.map(({ id, name, moves }) =>
      option(id, name, note(moves.map((move) => `the move ${quoted(move.name)}`))),
    ),
  ];
  const example = { type: "drop-menace", id: menaces[0].id } as const;
  const fields = [blankOneOf("id", "Which?", options)];
  const warning = ["It leaves your desk. Its NPCs stay in the story."];
  return [offer("desk:menaces", "Drop a Menace or Threat", RULE, example, fields, { warning })];
}

export function menaceOffers(state: State): DeskOffer[] {
  const { menaces, threats } = state.secrets;
  const offers = menaces.length < MAX_MENACES ? [ADD_MENACE] : [];
  for (const { id, name } of menaces) {
    const example = { type: "set-menace", menace: id } as const;
    const stakes = prose("stakes", "The stakes", { ...STAKES, passage: passageKey("stakes", id) });
    offers.push(offer(`desk:menaces:${id}`, `Change ${name}`, RULE, example, [RENAME, stakes]));
  }
  offers.push(...threatOffers(state, state.secrets), ...threatMoveOffers(threats));
  return [...offers, ...dropOffers(state.secrets)];
}
