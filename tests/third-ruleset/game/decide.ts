import type { Writing } from "@/lib/engine/entry";
import type { Random } from "@/lib/engine/random";
import type { Decision } from "@/lib/engine/ruleset";
import type { Actor } from "@/lib/engine/seats";
import type { TableMove } from "@/lib/engine/table-moves";
import { aboard, DAYLIGHT, mayBoard, mayCastOff, mayDeclare } from "./state";
import { passengerOf, RIVER, rower, type Event, type Move, type State } from "./state";

function accept(events: Event[], writings: Writing[] = []): Decision<Event> {
  return { ok: true, events, writings };
}

function refuse(code: string, says: string): Decision<Event> {
  return { ok: false, refusal: { code, says: [says], rule: "crossing" } };
}

export function decide(
  state: State,
  { seat }: Actor,
  move: Move | TableMove,
  random: Random,
): Decision<Event> {
  const me = passengerOf(state, seat);
  switch (move.type) {
    case "board": {
      if (!mayBoard(state, seat)) return refuse("no-berth", "You can't board now.");
      const character = `passenger-${state.passengers.length + 1}`;
      return accept(
        [{ type: "boarded", seat, character, cargo: move.cargo }],
        [{ kind: "character", character, name: move.name, history: move.history }],
      );
    }
    case "cast-off": {
      if (!mayCastOff(state, seat)) return refuse("moored", "You can't cast off now.");
      const isDescribed = move.river !== "";
      const writings: Writing[] = [{ kind: "passage", key: RIVER, text: move.river }];
      return accept([{ type: "cast-off", isDescribed }], isDescribed ? writings : []);
    }
    case "row":
    case "rest": {
      if (!me || me !== rower(state)) return refuse("not-your-oars", "Wait for the oars.");
      const { character } = me;
      const die = move.type === "row" ? random.below(6) + 1 : 0;
      const spent: Event = die ? { type: "rowed", character, die } : { type: "rested", character };
      const hasLanded = state.rowed + die >= state.width;
      const isOver = hasLanded || state.hour + 1 === DAYLIGHT;
      return accept(isOver ? [spent, { type: "ended", hasLanded }] : [spent]);
    }
    case "declare":
      if (!me || !mayDeclare(state, seat)) return refuse("no-cargo", "You can't declare now.");
      return accept([{ type: "declared", character: me.character, cargo: me.cargo }]);
    case "table/seat-added":
      return accept([{ type: "seated", seat: move.seat, isFerryman: move.role === "gm" }]);
    case "table/seat-retired": {
      const character = passengerOf(state, move.seat)?.character ?? null;
      const left: Event = { type: "left", seat: move.seat, character };
      const isAdrift = state.phase === "play" && character !== null && aboard(state).length === 1;
      return accept(isAdrift ? [left, { type: "ended", hasLanded: false }] : [left]);
    }
    // Every table move is named, so that one more or one fewer would not compile.
    case "table/seat-vacated":
    case "table/seat-quiet":
    case "table/scene-opened":
    case "table/scene-closed":
    case "table/gm-narrated":
    case "table/awarded":
      return accept([]);
  }
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "seated":
      if (event.isFerryman) return { ...state, ferryman: event.seat };
      return { ...state, players: [...state.players, event.seat] };
    case "left":
      return { ...state, players: state.players.filter((seat) => seat !== event.seat) };
    case "boarded": {
      const { seat, character, cargo } = event;
      const passenger = { seat, character, cargo, isDeclared: false };
      return { ...state, passengers: [...state.passengers, passenger] };
    }
    case "cast-off":
      return { ...state, phase: "play" };
    case "rowed":
      return { ...state, hour: state.hour + 1, rowed: state.rowed + event.die, lastDie: event.die };
    case "rested":
      return { ...state, hour: state.hour + 1 };
    case "declared": {
      const passengers = state.passengers.map((passenger) =>
        passenger.character === event.character ? { ...passenger, isDeclared: true } : passenger,
      );
      return { ...state, passengers };
    }
    case "ended":
      return { ...state, phase: "over" };
  }
}
