import type { Offer } from "@/lib/engine/offer";
import { count, say, type Names, type Phrase } from "@/lib/engine/phrase";
import type { CastMember } from "@/lib/engine/ruleset";
import type { ReadyMade } from "@/lib/engine/starter";
import { mayRead, readerFor } from "./audience";
import type { DeskLine } from "./desk";
import { areTicksRare } from "./heartbeat";
import {
  castOf,
  characterOf,
  gmOf,
  isOccupied,
  sceneOf,
  type Game,
  type GuideProgress,
  type LoadedGame,
  type OpenTurn,
  type Seat,
} from "./loaded-game";
import { paceControls, type PaceControls } from "./pace-controls";
import { readyMadeOnOffer } from "./ready-made";
import { deputyOf, heirOf, mayTakeOver } from "./succession";
import { namesToldApart } from "./told-apart";
import { isAway, isOverdue, whyStopped, type Stoppage } from "./turn-clocks";

export interface SeatSummary {
  id: string;
  role: Seat["role"];
  name: string;
  /** Changes when someone else takes the seat. */
  memberId: string;
  /** The character that this seat speaks as. */
  character: string | null;
  isOccupied: boolean;
  isQuiet: boolean;
  /** Set while they are away. */
  awayUntil: Date | null;
  isDeputy: boolean;
  /** First in line to take over from an absent GM. */
  isHeir: boolean;
}

export interface TurnView extends Pick<
  OpenTurn,
  "id" | "key" | "source" | "seatId" | "kind" | "task" | "blocking" | "sceneId" | "threadId"
> {
  /** For a turn in a conversation, whom it remembers. */
  about?: string;
  openedAt: Date;
  dueAt: Date | null;
  isOverdue: boolean;
  /** Why the turn's clock is stopped. A stopped turn has no `dueAt`. */
  stopped: Stoppage | null;
  /** For the GM only. */
  controls?: PaceControls;
  rule?: string;
  /** `help` and `weighsAwards` are set only on the viewer's own turns. */
  help?: Phrase;
  weighsAwards?: boolean;
}

/** All that one seat may know of a game as it stands. Safe to send to that seat's browser. */
export interface SeatView<View = unknown> {
  game: Pick<Game, "id" | "kind" | "ruleset" | "title" | "phase" | "turnHours" | "autoDefault">;
  /** Set in a guided story. */
  coaching?: GuideProgress["coaching"];
  gmTitle: string;
  /** Whether players may open scenes. */
  sideScenes: boolean;
  award: { name: string; rule: string } | undefined;
  me: SeatSummary;
  /** Retired seats are left out here, but are still in `names`. */
  seats: SeatSummary[];
  names: Names;
  /** The id of each character's picture, by character. */
  portraits: Record<string, string | null>;
  cast: CastMember[];
  scenes: { id: string; title: string; cast: string[]; isPaused: boolean }[];
  /** The scene that this seat posts in by default. */
  sceneId: string | null;
  view: View;
  offers: Offer[];
  /** The starter story's characters that this seat could take now. */
  readyMade?: ReadyMade[];
  turns: TurnView[];
  /** What the GM has prepared. Empty for any other seat. */
  desk: DeskLine[];
  canTakeBack: boolean;
  /** The GM has gone, or been silent for long enough, and this seat is in line. */
  canTakeOver: boolean;
  /** Whether the GM's account is suspended. */
  isGmLockedOut: boolean;
  /** The table has deadlines, but the tick runs too seldom to enforce them. */
  areRemindersLate: boolean;
  pulse: number;
}

/** Copies in only what the seat may know. Never start from the whole game and remove secrets. */
export function seatViewOf(table: LoadedGame, me: Seat, now: Date): SeatView {
  const { game, ruleset, state } = table;
  const plays = me.role !== "spectator";
  const { id, kind, title, phase, turnHours, autoDefault } = game;
  const offers = plays
    ? ruleset.choices(state, me.id).map((offer) => warnOfClaims(table, offer))
    : [];
  return {
    game: { id, kind, ruleset: ruleset.id, title, phase, turnHours, autoDefault },
    ...(table.game.guide && { coaching: table.game.guide.coaching }),
    gmTitle: ruleset.gmTitle,
    sideScenes: ruleset.sideScenes ?? false,
    award: ruleset.award,
    me: seatSummary(table, me, now),
    seats: table.seats
      .filter((seat) => !seat.retiredAt)
      .map((seat) => seatSummary(table, seat, now)),
    names: namesToldApart(table),
    portraits: Object.fromEntries(table.characters.map(({ id, portrait }) => [id, portrait])),
    cast: ruleset.cast(state),
    scenes: table.scenes.map((scene) => ({
      id: scene.id,
      title: scene.title,
      cast: castOf(table, scene).map((seat) => seat.id),
      isPaused: scene.pausedAt !== null,
    })),
    sceneId: sceneOf(table, me.id)?.id ?? null,
    view: ruleset.view(state, plays ? me.id : null),
    offers,
    readyMade: readyMadeOnOffer(game, offers),
    turns: turnsSeenBy(table, me, now),
    desk: me.role === "gm" ? table.desk : [],
    canTakeBack: game.reversibleBy === me.member.id,
    canTakeOver: mayTakeOver(table, me, now),
    isGmLockedOut: Boolean(gmOf(table).member.suspendedAt),
    areRemindersLate:
      turnHours !== null && phase !== "finished" && areTicksRare(table.heartbeat, now),
    pulse: game.pulses[me.id] ?? 0,
  };
}

/** A ruleset knows nothing of the claims that wait for the GM. */
function warnOfClaims({ pendingClaims, ruleset }: LoadedGame, offer: Offer): Offer {
  if (!offer.endsStory || pendingClaims === 0) return offer;
  const claims = `${count(pendingClaims, "claim")} for ${ruleset.award?.name ?? "award"}s`;
  return { ...offer, warning: say`${offer.warning ?? []} It leaves ${claims} unjudged.` };
}

function seatSummary(table: LoadedGame, seat: Seat, now: Date): SeatSummary {
  return {
    id: seat.id,
    role: seat.role,
    name: seat.member.name,
    memberId: seat.member.id,
    character: characterOf(table, seat.id),
    isOccupied: isOccupied(seat),
    isQuiet: seat.quiet,
    awayUntil: isAway(seat, now) ? seat.member.awayUntil : null,
    isDeputy: deputyOf(table) === seat,
    isHeir: heirOf(table) === seat,
  };
}

/**
 * Sort order: blocking turns, the ruleset's turns in threads, its other turns, then the table's.
 */
function urgency({ blocking, source, threadId }: OpenTurn): number {
  if (blocking) return 0;
  if (source === "table") return 3;
  return threadId ? 1 : 2;
}

function turnsSeenBy(table: LoadedGame, me: Seat, now: Date): TurnView[] {
  const reader = readerFor(me);
  const decisions = table.ruleset.turns(table.state);
  return table.turns
    .filter((turn) => mayRead(reader, turn.audience))
    .toSorted((a, b) => urgency(a) - urgency(b))
    .map((turn) => {
      const { id, key, source, seatId, kind, task, blocking, sceneId, threadId } = turn;
      const decision = source === "rules" ? decisions.find(({ id }) => id === key) : undefined;
      const { help, weighsAwards } = (seatId === me.id ? decision : undefined) ?? {};
      return {
        ...{ id, key, source, seatId, kind, task, blocking, sceneId, threadId },
        about: table.threads.find((thread) => thread.id === threadId)?.about ?? undefined,
        openedAt: turn.openedAt,
        dueAt: turn.dueAt,
        isOverdue: isOverdue(turn, now),
        stopped: turn.secondsLeft === null ? null : whyStopped(table, turn, now),
        controls: me.role === "gm" ? paceControls(table, turn, now) : undefined,
        rule: decision?.rule,
        help,
        weighsAwards,
      };
    });
}
