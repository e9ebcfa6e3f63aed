import type { Entry } from "@/lib/engine/entry";
import { count, say, type Phrase } from "@/lib/engine/phrase";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import { aboard, DAYLIGHT, passengerOf, RIVER } from "./state";
import type { Cargo, Event, State } from "./state";

export interface View {
  lengthsLeft: number;
  hoursLeft: number;
  lastDie: number | null;
  myCargo: Cargo | null;
  passengers: { character: CharacterId; declared: Cargo | null }[];
}

export function view(state: State, seat: SeatId | null): View {
  return {
    lengthsLeft: Math.max(0, state.width - state.rowed),
    hoursLeft: DAYLIGHT - state.hour,
    lastDie: state.lastDie,
    myCargo: passengerOf(state, seat)?.cargo ?? null,
    passengers: aboard(state).map(({ character, cargo, isDeclared }) => ({
      character,
      declared: isDeclared ? cargo : null,
    })),
  };
}

function entry(weight: Entry["weight"], says: Phrase, more?: Partial<Entry>): Entry {
  return { audience: "table", weight, says, ...more };
}

export function describe(event: Event): Entry[] {
  switch (event.type) {
    case "seated":
      return [];
    case "left": {
      const { character } = event;
      return character ? [entry("beat", say`${{ character }} slips over the side.`)] : [];
    }
    case "boarded": {
      const { seat, character, cargo } = event;
      return [
        entry("beat", say`${{ character }} steps aboard.`, { character }),
        entry("mechanic", say`${{ character }} hides ${cargo}.`, { audience: { seats: [seat] } }),
      ];
    }
    case "cast-off":
      return [entry("beat", ["The ferry casts off."], event.isDescribed ? { passage: RIVER } : {})];
    case "rowed": {
      const { character, die } = event;
      const pieces = [{ code: String(die), spoken: `a die showing ${die}` }];
      return [entry("mechanic", say`${{ character }} rows ${count(die, "length")}.`, { pieces })];
    }
    case "rested":
      return [entry("mechanic", say`${{ character: event.character }} rests.`)];
    case "declared": {
      const { character, cargo } = event;
      return [entry("outcome", say`${{ character }} owns up to the ${cargo}.`, { character })];
    }
    case "ended":
      return [entry("beat", [event.hasLanded ? "The ferry lands." : "The night takes the ferry."])];
  }
}
