import type { Ruleset } from "@/lib/engine/ruleset";
import { choices, turns } from "./choices";
import { decide } from "./decide";
import { describe } from "./describe";
import { reversible } from "./events";
import type { CurseEvent } from "./events";
import { evolve } from "./evolve";
import { moves } from "./moves";
import type { CurseMove } from "./moves";
import { optionFields, options } from "./options";
import type { CurseOptions } from "./options";
import { reference } from "./reference";
import { auto } from "./removal/obey";
import { prologue } from "./setup";
import { holdings, view } from "./show";
import { initial } from "./state";
import type { CurseState } from "./state";
import type { CurseView } from "./view";

export const curse: Ruleset<CurseState, CurseMove, CurseEvent, CurseView, CurseOptions> = {
  id: "curse",
  title: "curse the darkness",
  author: "Matthew McFarland",
  pitch:
    "Ten years after the shadows took the world, survivors draw their strength from remembering the dead.",
  gmTitle: "GM",
  award: { name: "Memory point", rule: "memory.award" },
  stateVersion: 1,
  eventVersion: 1,
  options,
  optionFields,
  moves,
  initial,
  decide,
  evolve,
  auto,
  turns,
  choices,
  view,
  holdings,
  cast: (state) => state.cast,
  phase: (state) => state.phase,
  prologue,
  describe,
  reversible,
  reference,
};
