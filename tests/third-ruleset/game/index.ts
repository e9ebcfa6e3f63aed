// The files in this folder stand for a ruleset written outside the repository, against the released
// docs/adding-a-ruleset.md. Never update them to follow a refactor: if they stop compiling or
// playing, the refactor has broken other people's rulesets too.
import { numberIn } from "@/lib/engine/fields";
import { count } from "@/lib/engine/phrase";
import { pick } from "@/lib/engine/random";
import type { Ruleset } from "@/lib/engine/ruleset";
import { decide, evolve } from "./decide";
import { choices, turns } from "./offers";
import { reference } from "./reference";
import { CARGOES, DAYLIGHT, initial, moves, options, RIVER } from "./state";
import type { Event, Move, Options, State } from "./state";
import { describe, view, type View } from "./view";

export const ferry: Ruleset<State, Move, Event, View, Options> = {
  id: "ferry",
  title: "The Last Ferry",
  author: "An outside author",
  pitch: "Row across before nightfall, and keep your cargo to yourself.",
  gmTitle: "Ferryman",
  stateVersion: 1,
  eventVersion: 1,

  options,
  optionFields: [numberIn("width", "Width of the river", [7, 20])],
  moves,

  initial,
  decide,
  evolve,
  auto: () => null,
  turns,
  choices,
  view,
  holdings: ({ myCargo }) => (myCargo ? [{ label: "Cargo", text: myCargo }] : []),
  cast: ({ passengers, players }) =>
    passengers.map(({ character, seat }) => ({
      id: character,
      seat,
      fate: players.includes(seat) ? "present" : "fallen",
    })),
  phase: ({ phase }) => phase,
  prologue: () => [{ heading: "The river", passage: RIVER }],
  lastPage: ({ hour }) => ({ heading: "The log", lines: [[`${count(hour, "hour")} afloat.`]] }),
  describe,
  reversible: ({ type }) => type === "rested",

  reference,
  audit: {
    moveTypes: ["board", "cast-off", "row", "rest", "declare"],
    eventTypes: ["seated", "left", "boarded", "cast-off", "rowed", "rested", "declared", "ended"],
    faults: ({ hour, rowed }) => [
      ...(hour > DAYLIGHT ? ["The crossing went on after dark."] : []),
      ...(rowed > hour * 6 ? ["The ferry went further than the dice allow."] : []),
    ],
    disguise: (state, viewer, random) => ({
      ...state,
      passengers: state.passengers.map((passenger) => {
        if (passenger.seat === viewer || passenger.isDeclared) return passenger;
        const others = CARGOES.filter((cargo) => cargo !== passenger.cargo);
        return { ...passenger, cargo: pick(others, random) };
      }),
    }),
    weights: { declare: 0.5 },
  },
};
