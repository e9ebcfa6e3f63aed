import { expect, test } from "vitest";
import { curse } from "@/lib/rulesets/curse";
import { curseTable, emptyTable, type CurseTable } from "./support/table";
import { Transcript } from "./support/transcript";

/** These pin the wording of entries, turns and offers. After a change, read the diff before `-u`. */
function transcribe(
  name: string,
  table: CurseTable,
  viewer: string,
  play: (table: CurseTable) => unknown,
) {
  const transcript = new Transcript(table, viewer);
  play(table);
  return expect(transcript.toString()).toMatchFileSnapshot(`transcripts/${name}.txt`);
}

test("setting up", () =>
  transcribe("setup", emptyTable(), "ana", (table) => {
    table
      .join("gm")
      .join("ana")
      .do("ana", "propose-answer")
      .do("gm", "settle-question")
      .lapse("gm");
    table.npc("Pike");
    table.lapse("ana").do("ana", "make-character", { name: "Mara", opener: true });
    table.do("ana", "rebuild-character", { scopes: ["Medic"] }).do("gm", "settle-questions");
  }));

test("Character Challenges", () =>
  transcribe("challenges", curseTable({ players: 1, scopeClaims: "wait" }), "ana", (table) => {
    table
      .withBank("ana", "J♠ J♥")
      .withPile("ana", "7♦ 3♦ K♦")
      .do("ana", "take-cap")
      .do("ana", "define-scope");
    table.challenge("ana", "focus", 12, {
      hidden: true,
      needsScope: true,
      ruledOut: [`${table.id("ana")}:Medic`],
    });
    table.do("gm", "apply-caps").play("ana").do("gm", "judge-scope").addCard("ana", "stamina");
    table
      .do("ana", "define-scope")
      .addCard("ana", "focus")
      .do("gm", "judge-scope", { applies: false });
    table
      .do("ana", "stop-short")
      .bankCards("ana")
      .do("ana", "discard-cards")
      .do("gm", "narrate")
      .do("gm", "lift-cap");
    table
      .do("ana", "propose-challenge")
      .do("gm", "rate-proposal", { difficulty: "effort", success: "Easy." });
    table.play("ana").do("ana", "keep-cards");
  }));

test("exhaustion and Jokers", () =>
  transcribe("jokers", curseTable({ players: 1 }), "ana", (table) => {
    table.withPile("ana", "K♠").challenge("ana", "stamina", 2).play("ana").keepFree("ana");
    table
      .challenge("ana", "stamina", 9)
      .play("ana")
      .bankCards("ana")
      .challenge("ana", "stamina", 9);
    table
      .withNext("stamina", "black red")
      .refresh("ana", "stamina")
      .do("ana", "concede")
      .do("ana", "table-joker");
    table
      .do("ana", "joker-fetch")
      .do("gm", "narrate", { turn: table.turns().find(({ rule }) => rule === "joker.black")!.id });
  }));

test("the Between", () =>
  transcribe("between", curseTable({ players: 1, openers: ["ana"] }), "gm", (table) => {
    table
      .withThreshold("2♠")
      .withGmNext("A♠")
      .withPile("ana", "9♣ 2♣")
      .do("ana", "open-gateway")
      .play("ana")
      .bankCards("ana");
    table
      .do("ana", "cross-gateway")
      .do("ana", "close-gateway")
      .do("gm", "set-strain", { increase: 1, mustPropose: true });
    table
      .do("ana", "navigate")
      .do("gm", "wave-through")
      .do("gm", "set-strain", { increase: 0, mustPropose: false });
    table.do("gm", "break-rule").do("gm", "answer-notice").do("gm", "close-gateway");
  }));

test("a Removal Challenge, as a player sees it", () => {
  const rich = curseTable()
    .withPool(3)
    .withMemory("ana", 2)
    .withJoker("table")
    .withDiscards("9♣")
    .cap("ana", "stability", 5);
  return transcribe(
    "removal",
    rich.withPile("ana", "K♣ 2♣").withGmNext("black 9♦ 3♦ Q♣"),
    "ana",
    (table) => {
      table
        .withBank("ana", "J♠ J♥ J♦")
        .removal("ana bo")
        .do("gm", "draw-cards")
        .do("gm", "seal-cards");
      table
        .declare("ana", "J♠ K♣ 2♥", { ready: false, scopes: ["Medic"] })
        .declare("bo", "Q♠", { stance: "curse" });
      table
        .offerCards("ana", "K♣", { humanity: "table:red-joker" })
        .setConditions(["fail-stay", "succeed-stay", "fail-leave"]);
      table.give("ana", "J♠ J♥").give("bo", "Q♥ Q♦", { scopes: ["Thief"] });
      table
        .do("gm", "strike-scope", { claim: `${table.id("bo")}:Thief` })
        .do("gm", "add-cards")
        .do("ana", "remove-cards");
      table
        .willDraw("A♥ A♣ A♠")
        .pass("gm")
        .do("ana", "keep-drawn", { card: "A♣" })
        .do("bo", "propose-trade");
      table
        .do("ana", "answer-trade", { agree: true })
        .accept("ana")
        .lapse("bo")
        .do("bo", "tell-fate")
        .do("bo", "narrate");
    },
  );
});

test("standing orders, as the GM sees them", () =>
  transcribe(
    "orders",
    curseTable({ players: 1 }).withJoker("gm").withGmNext("red 9♦ 3♦"),
    "gm",
    (table) => {
      table
        .removal()
        .do("gm", "draw-cards")
        .do("gm", "set-orders", { conditions: "fixed", spend: 2 })
        .do("gm", "seal-cards");
      table
        .do("gm", "cancel-orders")
        .do("gm", "call-off-removal")
        .removal("ana", { plan: "gentle" });
      table.willDraw("A♦").declare("ana", "J♠", { plan: "succeed" });
    },
  ));

test("the end of a story", () =>
  transcribe("ending", curseTable({ players: 1 }).withMemory("ana", 5), "ana", (table) => {
    table
      .do("ana", "buy-wick")
      .do("ana", "ask-to-leave")
      .do("ana", "keep-character")
      .do("ana", "ask-to-leave");
    table.do("gm", "write-out").do("ana", "make-character", { name: "Ode" }).do("gm", "narrate");
    table.fallen("Pike");
    table
      .do("ana", "remember")
      .do("gm", "correct-player")
      .do("gm", "correct-character")
      .do("gm", "end-session");
    table.do("gm", "call-choices").lapse("ana").do("ana", "light-candle").do("gm", "end-story");
  }));

test("a player's orders are put into words", () => {
  const lines = (orders: object) =>
    curseTable()
      .removal()
      .do("ana", "set-orders", { ...orders })
      .view("ana")
      .removal!.orders!.lines.slice(1);
  expect(lines({})).toEqual([]);
  expect(
    lines({ cards: "offered", give: "named", spend: 999, accept: ["fail-stay", "fail-leave"] }),
  ).toEqual([
    "Be ready with the cards that I have offered.",
    "Add the two cards that I named.",
    "Spend whatever brings a real gain.",
    "Accept: Fail/Stay, Fail/Leave.",
  ]);
  expect(lines({ give: "best", spend: 1 })).toEqual([
    "Add the cards with the most wanted outcomes.",
    "Spend up to 1 point.",
  ]);
});

test("the table's options, as they are offered", () => {
  const { id, title, author, gmTitle, award, optionFields, options } = curse;
  const summary = { id, title, author, gmTitle, award, defaults: options.parse({}), optionFields };
  return expect(
    `${JSON.stringify(summary, null, 1).replace(/\n {3,}/g, " ")}\n`,
  ).toMatchFileSnapshot("transcripts/options.txt");
});
