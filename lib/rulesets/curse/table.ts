import type { Writing } from "@/lib/engine/entry";
import type { Offer } from "@/lib/engine/offer";
import { toPhrase, type Words } from "@/lib/engine/phrase";
import type { Random } from "@/lib/engine/random";
import type { Refusal, Turn } from "@/lib/engine/ruleset";
import type { Actor } from "@/lib/engine/seats";
import type { CurseEvent, Fact } from "./events";
import { evolve } from "./evolve";
import { engagement, findSeated, isPlaying } from "./lookup";
import type { CurseMove, MoveOf } from "./moves";
import type { CurseState, Player, Playing } from "./state";

/**
 * One move being worked out. Each fact is applied as it is recorded, so that the next rule sees its
 * result; if the move is refused after all, the whole table is thrown away.
 */
export class Table {
  readonly events: CurseEvent[] = [];
  readonly writings: Writing[] = [];
  /** The thread that facts are recorded in. */
  thread: string | null = null;

  constructor(
    public state: CurseState,
    readonly actor: Actor,
    readonly random: Random,
  ) {}

  record(fact: Fact): void {
    const event = this.thread === null ? fact : { ...fact, thread: this.thread };
    this.events.push(event);
    this.state = evolve(this.state, event);
  }

  /** An id for the very next fact, which uses it up. */
  nextId(kind: string): string {
    return `${kind}-${this.state.serial + 1}`;
  }

  /** Files a passage, and gives back its key. */
  write(key: string, text: string): string {
    this.writings.push({ kind: "passage", key, text });
    return key;
  }
}

export type CurseOffer = Offer<CurseMove>;
export type CurseTurn = Turn<CurseMove>;

/** A rule either refuses a move or records what follows from it. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- rules end by recording
export type Verdict = Refusal | void;
export type Rule<Move> = (table: Table, move: Move) => Verdict;
export type Rules = { [Type in CurseMove["type"]]?: Rule<MoveOf<Type>> };

export function refuse(code: string, says: Words, rule?: string): Refusal {
  return { code, says: toPhrase(says), ...(rule && { rule }) };
}

export function stale(): Refusal {
  return refuse(
    "stale",
    "That decision isn't open to you now: it may have been settled already. Look at the table again.",
  );
}

/** Consent and the essential choice never come from an order or a default. */
export function whyNotInPerson({ actor }: Table, rule: string): Refusal | null {
  if (actor.by === "self") return null;
  return refuse("needs-consent", "Only the player, in person, can decide that.", rule);
}

export function byGm<Move>(rule: Rule<Move>): Rule<Move> {
  return (table, move) =>
    table.actor.seat === table.state.gm
      ? rule(table, move)
      : refuse("gm-only", "Only the GM can do that.");
}

export function byPlayer<Move>(
  rule: (table: Table, move: Move, player: Player) => Verdict,
): Rule<Move> {
  return (table, move) => {
    const player = findSeated(table.state, table.actor.seat);
    return player
      ? rule(table, move, player)
      : refuse("players-only", "Only a player can do that.");
  };
}

/** What a character does while in a Challenge is recorded in that Challenge's thread. */
export function byCharacter<Move>(
  rule: (table: Table, move: Move, player: Playing) => Verdict,
): Rule<Move> {
  return byPlayer((table, move, player) => {
    if (!isPlaying(player)) {
      return refuse("no-character", "You need a character in play first.", "character.replace");
    }
    table.thread = engagement(table.state, player.seat);
    return rule(table, move, player);
  });
}
