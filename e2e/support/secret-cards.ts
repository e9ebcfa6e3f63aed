import { sql } from "kysely";
import { seatViewOf } from "@/lib/game/seat-view";
import { attributeOf, ATTRIBUTES, pieceOf, suitCards } from "@/lib/rulesets/curse/core/cards";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import type { CurseView } from "@/lib/rulesets/curse/view";
import type { TestServices } from "@/tests/support/services";
import { secretWriter, type Game, type Secrets, type Viewer } from "./markers";

const DIFFICULTY = 8_675_309;
/** Everyone sees these as pictures, so none can stand for a secret. */
const ON_THE_FRONT_PAGE = ["9♦", "4♠", "K♥"];

/** Plays on until Ana is in a Removal Challenge and Cy in a Character Challenge, then marks both. */
export async function plantCards(services: TestServices, game: Game, secrets: Secrets) {
  const { gm, ana, cy } = game;
  const words = secretWriter(secrets);
  const [mara, wren] = [(await ana.seatView()).me.character, (await cy.seatView()).me.character];
  const isReady = async () =>
    ((await ana.seatView()).view as CurseView).players.some(({ readiness }) => readiness.ready);
  for (const attribute of ATTRIBUTES) {
    if (await isReady()) break;
    await gm.move("call-challenges", {
      calls: [{ character: mara, task: "climb", attribute, difficulty: 2 }],
    });
    while ((await ana.answer()) || (await gm.answer()));
  }

  await gm.move("open-removal", { characters: [mara] });
  await gm.move("seal-cards");
  await ana.move("declare", { ready: false });
  await ana.move("set-orders", { cards: "ask", spend: 0 });
  const success = words("success text", "gm");
  const failure = words("failure text", "gm");
  const terms = { attribute: "focus", difficulty: 9, hidden: true, success, failure };
  await gm.move("call-challenges", { calls: [{ character: wren, task: "hide", ...terms }] });

  await markState(services, game, secrets);
  // Card secrets are also in timeline entries for one audience, so each such entry gets a marker.
  for (const [key, sentence] of [
    ["gm", words("lines for the GM", "gm")],
    ["players", words("lines for the players", "ana", "bo", "cy")],
    [`seat:${ana.seatId}`, words("lines for one seat", "ana")],
  ]) {
    await sql`
      update entries set fact = jsonb_set(fact, '{says}', (fact -> 'says') || to_jsonb(${sentence}::text))
      where fact is not null and audience = array[${key}]`.execute(services.db);
  }
}

/** A card can't hold a word, so each secret is swapped for a card that shows nowhere else. */
async function markState({ db }: TestServices, game: Game, secrets: Secrets) {
  const { ana } = game;
  const table = await game.table();
  const state = table.state as CurseState;
  // A red Joker can fetch any card, so its offer names them all.
  state.jokers.table = [];
  const facts = await db.selectFrom("entries").select("fact").execute();
  const seatViews = table.seats.map((seat) => seatViewOf(table, seat, new Date()));
  const shown = JSON.stringify([facts, seatViews, ON_THE_FRONT_PAGE]);
  const spare = ATTRIBUTES.flatMap(suitCards).filter((card) => !shown.includes(card));
  function card(name: string, ...audience: Viewer[]) {
    const taken = spare.pop();
    if (!taken) throw new Error("Every card has been shown.");
    secrets[name] = { markers: [taken, pieceOf(taken).spoken], audience };
    return taken;
  }

  const step = state.removal?.step;
  const [challenge] = state.challenges;
  if (step?.name !== "suits" || !challenge) throw new Error("The Challenges are not open.");
  state.threshold = card("threshold", "gm");
  step.hand = [card("the GM's hand", "gm")];
  step.sealed = [card("sealed card", "gm")];
  const offered = card("offered card", "ana", "bo", "cy");
  step.bids = [{ seat: ana.seatId, from: "bank", card: offered, attribute: attributeOf(offered) }];
  const [faceDown, undealt] = [card("face-down card"), card("undealt card")];
  for (const { character } of state.players) {
    character?.piles[attributeOf(faceDown)].faceDown.unshift(faceDown);
  }
  for (const deck of [state.gmDeck, state.decks[attributeOf(undealt)]])
    deck.unseen.unshift(undealt);
  for (const { orders } of state.removal?.standing ?? []) orders.spend = 777;
  secrets["standing orders"] = { markers: ["777 points", 'spend":777'], audience: ["ana"] };
  challenge.terms.difficulty = DIFFICULTY;
  secrets["hidden difficulty"] = { markers: [String(DIFFICULTY)], audience: ["gm"] };
  await db
    .updateTable("games")
    .set({ state: JSON.stringify(state) })
    .execute();
}
