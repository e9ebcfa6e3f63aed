import { z } from "zod";
import type { Ruleset } from "@/lib/engine/ruleset";
import { prologue } from "./characters/backstory";
import { choices, turns } from "./choices";
import { decide } from "./decide";
import { describe } from "./describe";
import { reversible, type Event } from "./events";
import { evolve } from "./evolve";
import { moves, type SentMove } from "./moves";
import { reference } from "./reference";
import { auto } from "./rolling/orders";
import { lastPage } from "./sessions";
import { cast, holdings, view } from "./show";
import { initial, type State } from "./state";
import type { View } from "./view";

// Offers and defaults leave out what has a default; `decide` only ever gets a move that was parsed.
export const monsterhearts: Ruleset<State, SentMove, Event, View, object> = {
  id: "monsterhearts",
  title: "Monsterhearts",
  author: "Avery Alder",
  pitch: "Monsters who pass as people, at a college where everyone has a hold on someone.",
  accent: "rose",
  gmTitle: "MC",
  sideScenes: true,
  stateVersion: 1,
  eventVersion: 1,
  options: z.object({}),
  optionFields: [],
  moves,
  initial,
  decide,
  evolve,
  auto,
  turns,
  choices,
  view,
  holdings,
  cast,
  phase: (state) => state.phase,
  prologue,
  lastPage,
  describe,
  reversible,
  reference,
};
