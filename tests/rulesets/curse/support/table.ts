import { attributeOf, byAttribute } from "@/lib/rulesets/curse/core/cards";
import type { Attribute, Card } from "@/lib/rulesets/curse/core/cards";
import { present, removalAt } from "@/lib/rulesets/curse/core/lookup";
import type { CurseOptions } from "@/lib/rulesets/curse/core/options";
import type { Condition, RemovalStep } from "@/lib/rulesets/curse/core/removal-state";
import type { Values } from "./game";
import { StackedGame } from "./stacked";

const PLAYERS = [
  { seat: "ana", name: "Mara", scope: "Medic", bank: "J♠ J♥ J♦" },
  { seat: "bo", name: "Jory", scope: "Thief", bank: "Q♠ Q♥ Q♦" },
  { seat: "cy", name: "Tam", scope: "Farmer", bank: "K♠ K♥ K♦" },
  { seat: "di", name: "Wren", scope: "Sailor", bank: "10♠ 10♥ 10♦" },
];

/** The conditions for ♠ ♥ ♦, unless a test gives others. ♣ gets the one left, Fail/Leave. */
const MEANINGS: Condition[] = ["succeed-stay", "fail-stay", "succeed-leave"];

interface Settings extends Partial<CurseOptions> {
  players?: number;
  /** The seats whose characters are Openers. */
  openers?: string[];
}

/** A game with a method for each thing that the rulebook lets someone do. */
export class CurseTable extends StackedGame {
  join(seat: string) {
    return this.tell({ type: "table/seat-added", seat, role: seat === "gm" ? "gm" : "player" });
  }

  retire(seat: string) {
    return this.tell({ type: "table/seat-retired", seat });
  }

  start(players: number, openers: string[]) {
    const ratings = { focus: 3, stability: 2, stamina: 2, humanity: 3 };
    this.skip("gm", { type: "table/seat-added", seat: "gm", role: "gm" });
    for (const { seat, name, scope } of PLAYERS.slice(0, players)) {
      const build = { ratings, opener: openers.includes(seat), scopes: [scope] };
      this.skip(seat, { type: "table/seat-added", seat, role: "player" });
      this.skip(seat, { type: "make-character", lives: 0, name, history: "", ...build });
    }
    const answers = {
      where: "A dam",
      happened: "A flood",
      keep: "We share",
      break: "We pray",
      goal: "The sea",
    };
    return this.skip("gm", { type: "settle-questions", ...answers }).withThreshold("K♦");
  }

  id(seat: string) {
    return this.character(seat).id;
  }

  /** Adds an NPC, and gives their id. */
  npc(name: string) {
    return present(this.do("gm", "add-npc", { name }).state.cast.at(-1)).id;
  }

  /** Adds an NPC who then dies, and gives their id. */
  fallen(name: string) {
    const npc = this.npc(name);
    this.do("gm", "record-death", { npc });
    return npc;
  }

  challenge(seat: string, attribute: Attribute, difficulty: number | "effort", terms: Values = {}) {
    const subject = `character:${this.id(seat)}`;
    return this.do("gm", "call-challenge", {
      subject,
      attribute,
      difficulty,
      task: "pick the lock",
      ...terms,
    });
  }

  play(seat: string) {
    return this.do(seat, "play-card");
  }

  /** Plays a card that falls short, and stops there, so that the Challenge fails. */
  fail(seat: string) {
    return this.play(seat).do(seat, "stop-short");
  }

  addCard(seat: string, attribute: Attribute, values: Values = {}) {
    return this.do(seat, "use-scope", { attribute, ...values });
  }

  bankCards(seat: string) {
    return this.do(seat, "bank-cards");
  }

  keepFree(seat: string) {
    return this.do(seat, "keep-free");
  }

  refresh(seat: string, attribute: Attribute, pay = "between") {
    return this.do(seat, "refresh", { subject: `pile:${attribute}`, pay });
  }

  cap(seat: string, attribute: Attribute, max: number) {
    return this.do("gm", "set-cap", { character: this.id(seat), attribute, max });
  }

  result(seat = "ana") {
    return this.view().challenges.find((challenge) => challenge.seat === seat)?.result;
  }

  /** Opens a Removal Challenge, first filling any empty Bank. */
  removal(seats = "ana", values: Values = {}) {
    for (const { seat, bank } of PLAYERS) {
      if (seats.includes(seat) && !this.bank(seat)) this.withBank(seat, bank);
    }
    const characters = seats.split(" ").map((seat) => this.id(seat));
    return this.do("gm", "open-removal", { characters, ...values });
  }

  step<Name extends RemovalStep["name"]>(name: Name) {
    return present(removalAt(this.state, name)).step;
  }

  involved() {
    return present(this.state.removal).involved.map(({ seat }) => seat);
  }

  /** How a move names one of this player's cards, looking in the Bank first. */
  private stake(seat: string, card: string) {
    return `${this.bank(seat).split(" ").includes(card) ? "bank" : "active"}:${card}`;
  }

  private bySuit(cards: string, nameOf: (card: string) => string) {
    return byAttribute((suit) => {
      const card = cards.split(" ").find((one) => one && attributeOf(one as Card) === suit);
      return card ? nameOf(card) : "none";
    });
  }

  declare(seat: string, cards = "", values: Values = {}) {
    return this.do(seat, "declare", {
      ...this.bySuit(cards, (card) => this.stake(seat, card)),
      ...values,
    });
  }

  offerCards(seat: string, cards: string, values: Values = {}) {
    return this.do(seat, "offer-cards", {
      ...this.bySuit(cards, (card) => this.stake(seat, card)),
      ...values,
    });
  }

  seal(cards = "") {
    return this.withHand(cards).do("gm", "seal-cards", this.bySuit(cards, String));
  }

  /** Who won which suit, in picking order: "gm♦ ana♥ …". */
  picks() {
    const suit = { focus: "♦", stability: "♣", stamina: "♠", humanity: "♥" };
    return this.step("conditions")
      .waiting.map(({ winner, attribute }) => winner + suit[attribute])
      .join(" ");
  }

  setConditions(conditions = MEANINGS) {
    for (const condition of conditions) {
      this.do(present(this.step("conditions").waiting[0]).winner, "set-condition", { condition });
    }
    return this;
  }

  give(seat: string, cards: string, values: Values = {}) {
    const names = cards
      .split(" ")
      .map((card) => (card.includes(":") ? card : this.stake(seat, card)));
    return this.do(seat, "give-cards", { cards: names, ...values });
  }

  /** Nobody plays a card, so the GM wins every suit and gives them their usual meanings. */
  toDeck(declaration: Values = {}) {
    for (const seat of this.involved()) this.declare(seat, "", declaration);
    return this.seal().setConditions();
  }

  /** Everyone adds the first two cards of their Bank: usually a spade and a heart. */
  giveAll() {
    for (const seat of this.involved())
      this.give(seat, this.bank(seat).split(" ").slice(0, 2).join(" "));
    return this;
  }

  pass(seat: string) {
    return this.do(seat, "pass");
  }

  /** Plays a whole Removal Challenge, with nothing spent, up to this draw. */
  toDraw(cards: string, declaration: Values = {}) {
    this.willDraw(cards).toDeck(declaration).giveAll();
    while (removalAt(this.state, "spend")) this.pass(present(this.step("spend").waiting[0]));
    return this;
  }

  accept(seat: string, values: Values = {}) {
    return this.do(seat, "accept-outcome", values);
  }

  fateOf(name: string) {
    return this.state.cast.find(({ id }) => this.names.characters[id] === name)?.fate;
  }
}

/** A game with no seats yet. */
export function emptyTable(options: Partial<CurseOptions> = {}) {
  return new CurseTable(options);
}

/**
 * A game in play, with a threshold of 10. Each character has Focus 3, Stability 2, Stamina 2 and
 * Humanity 3, dealt from the 2s up: Ana's Mara shows four 2s, and Bo's Jory 5♦ 4♣ 4♠ 5♥.
 */
export function curseTable({ players = 2, openers = [], ...options }: Settings = {}) {
  return new CurseTable(options).start(players, openers);
}
