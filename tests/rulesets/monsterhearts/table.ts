import { phraseText } from "@/lib/engine/phrase";
import { hears, type Actor } from "@/lib/engine/seats";
import { step } from "@/lib/engine/step";
import { isTableMove } from "@/lib/engine/table-moves";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import type { Event } from "@/lib/rulesets/monsterhearts/chapters";
import { findCharacter, stringsHeld } from "@/lib/rulesets/monsterhearts/core/lookup";
import type { Npc, Pc } from "@/lib/rulesets/monsterhearts/core/state";
import { skin } from "@/lib/rulesets/monsterhearts/skins/schema";
import { auditOf } from "@/scripts/simulator/audits";

const says = (text: string, ...effects: object[]) => ({ text, effects });

/** All stats 0, so that a test's dice are its total. Its characters take their +1 in dark. */
export const PLAIN = skin.parse({
  name: "The Plain",
  stats: { hot: 0, cold: 0, volatile: 0, dark: -1 },
  picks: 2,
  moves: [
    {
      form: "roll",
      name: "Stare",
      text: "When you stare.",
      target: "anyone",
      stat: "cold",
      strong: says(
        "{them} blinks.",
        { do: "condition", who: "them", name: "cowed" },
        { do: "experience", who: "you" },
      ),
      mixed: says("{you} blinks.", { do: "disadvantage" }),
    },
    {
      form: "trigger",
      name: "Brace",
      text: "When you brace.",
      target: "none",
      result: says("{you} braces.", { do: "forward", who: "you" }),
    },
    {
      form: "ability",
      name: "Cornered",
      text: "Hurt, you run faster.",
      target: "none",
      perk: { kind: "bonus", move: "run-away", amount: 2, when: "harmed" },
    },
    {
      form: "ability",
      name: "Icy",
      text: "Gaze with cold.",
      target: "none",
      perk: { kind: "stat", move: "gaze", stat: "cold" },
    },
  ],
  sexMove: says("{you} keeps something of {them}.", { do: "gain-string", who: "you" }),
  darkestSelf: { script: "Break things.", escape: "Someone laughs." },
  backstory: [{ text: "{you} saved {them}.", youGain: 2, theyGain: 1 }],
  advances: ["stat", "stat", "own-move", "own-move", "other-move", "gang"],
});

type Sent = Record<string, unknown>;

/** An MC, Ana, Bo, Cy and the NPC Dean in a scene. Seats and characters go by the same names. */
export function mhTable({ begin = true } = {}) {
  let state = rules.initial({});
  let dice: number[] = [];
  const log: Event[] = [];
  const ids: Record<string, string> = {};
  const id = (name: string) => ids[name] ?? name;
  const names = () => ({
    seats: {},
    characters: Object.fromEntries(Object.entries(ids).map(([name, id]) => [id, name])),
  });

  /** Returns the refusal's code, if there is one. */
  function attempt(seat: string, type: string, more: Sent = {}, by: Actor["by"] = "self") {
    const named = JSON.parse(JSON.stringify({ type, ...more }), (key, value) =>
      key !== "seat" && key !== "name" && typeof value === "string" ? id(value) : value,
    );
    const move = isTableMove(named) ? { ...named, ...more } : rules.moves.parse(named);
    const result = step(rules, state, { seat, by }, move, { below: () => dice.shift()! - 1 });
    if (!result.ok) return result.refusal.code;
    state = result.state;
    for (const { events, writings } of result.plays) {
      log.push(...events);
      for (const it of writings)
        if (it.kind === "character" && it.name) ids[it.name] = it.character;
    }
    const faults = auditOf(rules).faults(state);
    if (faults.length > 0) throw new Error(faults.join(" "));
  }

  function send(seat: string, type: string, more: Sent = {}, by?: Actor["by"]) {
    const code = attempt(seat, type, more, by);
    if (code) throw new Error(`${seat}'s ${type} was refused: ${code}`);
    return table;
  }

  const turn = (seat: string, kind: string) =>
    rules.turns(state).find((it) => it.seat === seat && it.kind === kind)!;
  const load = (total: number) => (dice = [Math.ceil(total / 2), Math.floor(total / 2)]);
  const correct = (character: string, what: string, more: Sent) =>
    send("mc", "correct", { character, what, reason: "A test", ...more });

  const table = {
    get state() {
      return state;
    },
    log,
    id,
    attempt,
    send,
    turn,
    correct,
    sheet: (name: string) => findCharacter(state, id(name)) as Pc,
    npc: (name: string) => findCharacter(state, id(name)) as Npc,
    strings: (by: string, on: string) => stringsHeld(state, id(by), id(on)),
    withStrings: (by: string, on: string, amount: number) => correct(by, "strings", { on, amount }),
    withCondition: (name: string, condition: string) =>
      correct(name, "add-condition", { condition }),
    withHarm: (name: string, amount: number) => correct(name, "harm", { amount }),
    withExperience: (name: string, amount: number) => correct(name, "experience", { amount }),
    /** Makes a move whose two dice come to `total`. */
    roll(seat: string, move: string, total: number, target?: string, more: Sent = {}) {
      load(total);
      return send(seat, "roll", { move, target, ...more });
    },
    tryRoll(seat: string, move: string, target?: string, more: Sent = {}) {
      load(7);
      return attempt(seat, "roll", { move, target, ...more });
    },
    answer: (seat: string, kind: string, type: string, more: Sent = {}) =>
      send(seat, type, { turn: turn(seat, kind).id, ...more }),
    spend: (seat: string, strings: number) =>
      table.answer(seat, "strings", "sway-roll", { strings }),
    /** The options on offer, each with its label and its effects as one text. */
    options(seat: string) {
      const field = rules.choices(state, seat).find(({ type }) => type === "pick")!.fields[0]!;
      const options = field.kind === "some" ? field.options : [];
      return options.map(({ value, label, note }) => ({
        value,
        text: phraseText([...label, " ", ...(note ?? [])], names()),
      }));
    },
    /** Picks the options whose texts contain these words. */
    pick(seat: string, ...words: string[]) {
      const options = words.map(
        (it) => table.options(seat).find(({ text }) => text.includes(it))!.value,
      );
      return table.answer(seat, "pick", "pick", { options });
    },
    byDefault(seat: string, kind: string) {
      const { type, ...more } = turn(seat, kind).default;
      return send(seat, type, more, "default");
    },
    /** Open turns, as "seat kind". */
    waiting: (...kinds: string[]) =>
      rules
        .turns(state)
        .filter((it) => (kinds.length > 0 ? kinds.includes(it.kind) : it.blocking))
        .map(({ seat, kind }) => `${seat} ${kind}`),
    /** The total of the roll that was settled last. */
    total: () => log.findLast((event) => event.type === "roll-settled")!.total,
    timeline: (seat: string) =>
      log
        .flatMap(rules.describe)
        .filter(({ audience }) =>
          hears(audience, { id: seat, role: seat === "mc" ? "gm" : "player" }),
        )
        .map(({ says }) => phraseText(says, names()))
        .join("\n"),
    nextScene() {
      const [old] = state.scenes;
      if (old) send("mc", "table/scene-closed", { scene: old.id });
      return send("mc", "table/scene-opened", { scene: `scene-${log.length}` });
    },
    endSession: () => send("mc", "end-session", { session: state.session }),
    plain: () => state.skins[0]!.id,
    /** Adds a Menace, a Threat and a Threat's move, each from its offer's example. */
    withThreat() {
      for (const type of ["set-menace", "set-threat", "add-threat-move"]) {
        send("mc", type, rules.choices(state, "mc").find((it) => it.type === type)!.example);
      }
      return table;
    },
    threatMove: () => `${state.secrets.threats[0]!.id}/After hours`,
    /** Has Ana buy five advances, with experience left for one more. */
    toSeasonsEnd() {
      const own = (name: string) => `${table.plain()}/${name}`;
      table.withExperience("ana", 25);
      for (const advance of [0, 1]) send("ana", "advance", { advance, stat: "dark" });
      send("ana", "advance", { advance: 2, ownMove: own("Cornered") });
      send("ana", "advance", { advance: 3, ownMove: own("Icy") });
      send("ana", "advance", { advance: 5, gang: "crew", demands: "beer", trigger: "cox" });
      return table.correct("ana", "dark", { rating: 0 }).withExperience("ana", 5);
    },
  };

  send("mc", "table/seat-added", { seat: "mc", role: "gm" });
  send("mc", "add-skin", { skin: PLAIN });
  for (const seat of ["ana", "bo", "cy"]) send(seat, "table/seat-added", { seat, role: "player" });
  for (const name of ["ana", "bo", "cy"]) {
    send(name, "make-character", {
      skin: table.plain(),
      name,
      stat: "dark",
      moves: ["Stare", "Brace"],
    });
  }
  send("mc", "add-npc", { name: "dean", notes: "She knows." });
  return begin ? send("mc", "begin-play").nextScene() : table;
}
