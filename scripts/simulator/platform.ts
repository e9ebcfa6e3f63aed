import { MAX_PLAYERS } from "@/lib/engine/limits";
import { pick, type Random } from "@/lib/engine/random";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { CharacterId, PlayingRole, SeatId } from "@/lib/engine/seats";
import type { Play } from "@/lib/engine/step";
import { isTableMove, type TableMove } from "@/lib/engine/table-moves";
import { between, pickIfAny, pickWeighted } from "./chance";
import type { Seat } from "./game";

type Award = Extract<TableMove, { type: "table/awarded" }>;

/** Stands in for what the app stores about a game outside the ruleset's state. */
export interface Platform {
  seats: readonly Seat[];
  retired: readonly SeatId[];
  scenes: string[];
  /** Whom each conversation is about, by thread. */
  conversations: Map<string, CharacterId>;
  awards: Award[];
}

export function emptyPlatform(): Platform {
  return { seats: [], retired: [], scenes: [], conversations: new Map(), awards: [] };
}

/** Random like real ids, so that storing a state as jsonb changes the order of keys that are ids. */
function newId(prefix: string, random: Random): string {
  return `${prefix}-${between(36 ** 5, 36 ** 6 - 1, random).toString(36)}`;
}

export function seatAdded(role: PlayingRole, random: Random): TableMove {
  return { type: "table/seat-added", seat: newId("seat", random), role };
}

function award(
  platform: Platform,
  players: Seat[],
  fallen: CharacterId[],
  random: Random,
): Award | null {
  const seat = pickIfAny(players, random)?.id;
  const about = pickIfAny(fallen, random);
  if (!seat || !about) return null;
  const threads = [...platform.conversations].filter(([, subject]) => subject === about);
  const thread = pickIfAny(threads, random)?.[0] ?? `about-${about}`;
  return { type: "table/awarded", seat, points: between(1, 3, random), about, thread };
}

/** A table move that the app might send in this situation. The ruleset may refuse it. */
export function randomTableMove(
  platform: Platform,
  cast: ReturnType<Ruleset["cast"]>,
  isAbsent: (seat: Seat) => boolean,
  random: Random,
): TableMove {
  const players = platform.seats.filter(({ role }) => role === "player");
  const present = players.filter((seat) => !isAbsent(seat));
  const seat = pickIfAny(present, random)?.id;
  const quiet = present.find((seat) => seat.quiet)?.id;
  const scene = pickIfAny(platform.scenes, random);
  const given = pickIfAny(platform.awards, random);
  const fallen = cast.filter(({ fate }) => fate === "fallen").map(({ id }) => id);
  const narrated: TableMove = { type: "table/gm-narrated" };

  const candidates: [weight: number, move: TableMove | null | undefined | false | ""][] = [
    [players.length === 0 ? 40 : 1.5, players.length < MAX_PLAYERS && seatAdded("player", random)],
    [1.5, seat && { type: "table/seat-retired", seat }],
    [2, { type: "table/seat-vacated", seat: pick(platform.seats, random).id }],
    [3, seat && seat !== quiet && { type: "table/seat-quiet", seat, quiet: true }],
    [15, quiet && { type: "table/seat-quiet", seat: quiet, quiet: false }],
    [6, { type: "table/scene-opened", scene: newId("scene", random) }],
    [6, scene && { type: "table/scene-closed", scene }],
    [10, narrated],
    [25, award(platform, players, fallen, random)],
    [3, given && { ...given, points: -pick([1, given.points], random) }],
  ];
  return pickWeighted(candidates, ([weight, move]) => (move ? weight : 0), random)?.[1] || narrated;
}

function recordTableMove(platform: Platform, move: TableMove): void {
  switch (move.type) {
    case "table/seat-added": {
      const number = platform.seats.length + platform.retired.length;
      platform.seats = [
        ...platform.seats,
        { id: move.seat, role: move.role, number, quiet: false },
      ];
      break;
    }
    case "table/seat-retired":
      platform.seats = platform.seats.filter(({ id }) => id !== move.seat);
      platform.retired = [...platform.retired, move.seat];
      break;
    case "table/seat-quiet":
      platform.seats = platform.seats.map((seat) =>
        seat.id === move.seat ? { ...seat, quiet: move.quiet } : seat,
      );
      break;
    case "table/scene-opened":
      platform.scenes.push(move.scene);
      break;
    case "table/scene-closed":
      platform.scenes = platform.scenes.filter((scene) => scene !== move.scene);
      break;
    case "table/awarded":
      // An award is withdrawn once at most.
      if (move.points > 0) platform.awards.push(move);
      else
        platform.awards = platform.awards.filter(
          (a) => a.seat !== move.seat || a.about !== move.about,
        );
      break;
    case "table/seat-vacated":
    case "table/gm-narrated":
      break;
  }
}

export function recordPlay(platform: Platform, ruleset: Ruleset, { move, events }: Play): void {
  if (isTableMove(move)) recordTableMove(platform, move);
  for (const event of events) {
    for (const { opens, thread } of ruleset.describe(event)) {
      if (opens?.about && thread) platform.conversations.set(thread, opens.about);
    }
  }
}
