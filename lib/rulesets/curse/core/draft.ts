import type { SeatId } from "@/lib/engine/seats";
import { byAttribute } from "./cards";
import type { Attribute } from "./cards";
import { playerAt, present } from "./lookup";
import type { Character, CurseState, Deck, Player } from "./state";

function copy<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const result = { ...value };
  for (const key in result) result[key] = copy(result[key]);
  return result;
}

/**
 * Copies a character field by field. Nearly every event edits one, and this is many times faster
 * than `copy`.
 */
function editable(character: Character): Character {
  const { bank, caps, scopes, piles } = character;
  return {
    ...character,
    bank: [...bank],
    caps: [...caps],
    scopes: [...scopes],
    piles: byAttribute((one) => ({
      active: piles[one].active,
      faceDown: [...piles[one].faceDown],
    })),
  };
}

/**
 * The next state, while an event is applied to it. It shares everything with the previous state,
 * except the parts fetched through the methods below: those are copied once, and may then be
 * changed in place. (Immer does the same job, but makes replay more than twice as slow.)
 */
export class Draft {
  /** Assign to its top-level properties freely. To change anything deeper, use the methods. */
  readonly state: CurseState;

  constructor(private readonly last: CurseState) {
    this.state = { ...last };
  }

  edit<Key extends Exclude<keyof CurseState, "players" | "decks">>(key: Key): CurseState[Key] {
    if (this.state[key] === this.last[key]) this.state[key] = copy(this.last[key]);
    return this.state[key];
  }

  deck(attribute: Attribute): Deck {
    const { decks } = this.state;
    if (decks[attribute] === this.last.decks[attribute]) {
      const { unseen, discards } = decks[attribute];
      this.state.decks = { ...decks };
      this.state.decks[attribute] = { unseen: [...unseen], discards: [...discards] };
    }
    return this.state.decks[attribute];
  }

  player(seat: SeatId): Player {
    const player = playerAt(this.state, seat);
    if (!this.last.players.includes(player)) return player;
    const { character, jokers } = player;
    const fresh = { ...player, jokers: [...jokers], character: character && editable(character) };
    this.state.players = this.state.players.map((one) => (one === player ? fresh : one));
    return fresh;
  }

  character(seat: SeatId): Character {
    return present(this.player(seat).character);
  }
}
