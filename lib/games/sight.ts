import type { Offer } from "@/lib/engine/offer";
import type { Names, Phrase } from "@/lib/engine/phrase";
import type { CastMember } from "@/lib/engine/ruleset";
import { mayRead, readerFor } from "./audience";
import {
  castOf,
  characterOf,
  isOccupied,
  namesOf,
  sceneOf,
  type Game,
  type OpenTurn,
  type Seat,
  type Table,
} from "./table";

export interface SeatSight {
  id: string;
  role: Seat["role"];
  name: string;
  /** Whom its player speaks as. */
  character: string | null;
  isOccupied: boolean;
  isQuiet: boolean;
}

export interface TurnSight extends Pick<
  OpenTurn,
  "id" | "key" | "source" | "seatId" | "kind" | "task" | "blocking" | "sceneId" | "threadId"
> {
  openedAt: Date;
  dueAt: Date | null;
  rule?: string;
  /** These two come only with the seat's own turns. */
  help?: Phrase;
  weighsAwards?: boolean;
}

/** All that one seat may know of a game as it stands. Safe to send to that seat's browser. */
export interface Sight<View = unknown> {
  game: Pick<Game, "id" | "kind" | "ruleset" | "title" | "phase" | "turnHours">;
  gmTitle: string;
  award: { name: string; rule: string } | undefined;
  me: SeatSight;
  /** Without the retired, who keep their place in `names`. */
  seats: SeatSight[];
  names: Names;
  cast: CastMember[];
  scenes: { id: string; title: string; cast: string[] }[];
  /** Where this seat's words go unless it says otherwise. */
  sceneId: string | null;
  view: View;
  offers: Offer[];
  turns: TurnSight[];
  canTakeBack: boolean;
  pulse: number;
}

/** Built by adding what the seat may know, never by taking secrets out of the table. */
export function sightOf(table: Table, me: Seat): Sight {
  const { game, ruleset, state } = table;
  const plays = me.role !== "spectator";
  const { id, kind, title, phase, turnHours } = game;
  return {
    game: { id, kind, ruleset: ruleset.id, title, phase, turnHours },
    gmTitle: ruleset.gmTitle,
    award: ruleset.award,
    me: seatSight(table, me),
    seats: table.seats.filter((seat) => !seat.retiredAt).map((seat) => seatSight(table, seat)),
    names: namesOf(table),
    cast: ruleset.cast(state),
    scenes: table.scenes.map((scene) => ({
      id: scene.id,
      title: scene.title,
      cast: castOf(table, scene).map((seat) => seat.id),
    })),
    sceneId: sceneOf(table, me.id)?.id ?? null,
    view: ruleset.view(state, plays ? me.id : null),
    offers: plays ? ruleset.choices(state, me.id) : [],
    turns: turnsSeenBy(table, me),
    canTakeBack: game.reversibleBy === me.member.id,
    pulse: game.pulses[me.id] ?? 0,
  };
}

function seatSight(table: Table, seat: Seat): SeatSight {
  return {
    id: seat.id,
    role: seat.role,
    name: seat.member.name,
    character: characterOf(table, seat.id),
    isOccupied: isOccupied(seat),
    isQuiet: seat.quiet,
  };
}

/** What the story waits for comes first, then the rules' other turns, then the table's. */
export function turnsSeenBy(table: Table, me: Seat): TurnSight[] {
  const reader = readerFor(me);
  const decisions = table.ruleset.turns(table.state);
  const urgency = (turn: OpenTurn): number => (turn.blocking ? 0 : turn.source === "rules" ? 1 : 2);
  return table.turns
    .filter((turn) => mayRead(reader, turn.audience))
    .toSorted((a, b) => urgency(a) - urgency(b))
    .map((turn) => {
      const { id, key, source, seatId, kind, task, blocking, sceneId, threadId } = turn;
      const decision = source === "rules" ? decisions.find(({ id }) => id === key) : undefined;
      const { help, weighsAwards } = (seatId === me.id ? decision : undefined) ?? {};
      return {
        ...{ id, key, source, seatId, kind, task, blocking, sceneId, threadId },
        openedAt: turn.openedAt,
        dueAt: turn.dueAt,
        rule: decision?.rule,
        help,
        weighsAwards,
      };
    });
}
