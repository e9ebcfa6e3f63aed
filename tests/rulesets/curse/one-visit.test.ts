import { describe, expect, test } from "vitest";
import { curse } from "@/lib/rulesets/curse";
import { curseTable, type CurseTable } from "./support/table";

const facing = (pile: string, difficulty: number, terms = {}, options = {}) =>
  curseTable({ players: 1, ...options })
    .withPile("ana", pile)
    .challenge("ana", "focus", difficulty, terms);

const seen = (table: CurseTable, seat: string | null = "ana") => table.view(seat).challenges[0]!;

describe("playing and banking in one move", () => {
  test("[bank.fill] the screen's suggestion banks the card, and the example still asks", () => {
    const table = facing("9♦ 3♦", 7);
    const { example, suggested } = table.offer("ana", "play-card")!;
    expect([example, suggested]).toEqual([
      { type: "play-card", turn: table.turns("ana")[0]!.id },
      { ...example, bank: true },
    ]);
    table.do("ana", "play-card", { bank: true });
    expect([table.bank("ana"), table.pile("ana", "focus")]).toEqual(["9♦", "3♦"]);
    expect(table.waiting()).toBe("gm:narrate");
    expect(facing("9♦ 3♦", 7).play("ana").waiting()).toBe("ana:keep gm:narrate");
  });

  test("[challenge.keep-free] a free keep is still asked, and a hidden one isn't foretold", () => {
    const [free, paid] = [5, 6].map((difficulty) => facing("10♦ 3♦", difficulty, { hidden: true }));
    expect(free!.offers("ana")).toEqual(paid!.offers("ana"));
    expect(free!.do("ana", "play-card", { bank: true }).waiting()).toBe("ana:keep gm:narrate");
    expect(free!.offer("ana", "keep-free")!.suggested).toBeUndefined();
    expect(free!.withBank("ana", "J♠ J♥ J♦").offer("ana", "keep-free")!.suggested).toBeDefined();
  });

  test("[challenge.scope-card] a card that falls short waits for a Scope, or for the player to stop", () => {
    const short = () => facing("4♦ 6♦", 9).do("ana", "play-card", { bank: true });
    expect(short().waiting()).toBe("ana:short");
    expect(short().addCard("ana", "focus", { bank: true }).bank("ana")).toBe("4♦ 6♦");
    expect(short().do("ana", "stop-short", { bank: true }).bank("ana")).toBe("4♦");
  });

  test("[bank.fill] a failure with no way out is banked too", () => {
    const table = facing("4♦", 9).withExhausted("ana", "stability", "stamina", "humanity");
    expect(table.do("ana", "play-card", { bank: true }).bank("ana")).toBe("4♦");
    expect(table.waiting()).toBe("gm:narrate");
  });

  test("[bank.fill] the player still picks what a full Bank discards", () => {
    const table = facing("9♦ 3♦", 7).withBank("ana", "J♠ J♥ J♦");
    expect(table.do("ana", "play-card", { bank: true }).waiting()).toBe("ana:discard gm:narrate");
  });

  test("[challenge.scope-claim] a claim that waits for the GM doesn't offer to bank", () => {
    const table = facing("4♦ 6♦", 9, {}, { scopeClaims: "wait" }).play("ana");
    expect(table.offer("ana", "use-scope")!.fields.map(({ name }) => name)).not.toContain("bank");
  });
});

describe("what a Scope could do", () => {
  const chances = (table: CurseTable) =>
    seen(table).shortfall?.cards.map(({ piece, chance }) => [piece?.code, chance]);

  test("[challenge.scope-card] it shows before the card is played, and the surest card is suggested", () => {
    const table = facing("4♦ 6♦", 9).withPile("ana", "K♠").withPile("ana", "5♥");
    expect(seen(table).shortfall).toMatchObject({ by: 5, scopes: ["Medic"] });
    // Of the 23 diamonds that nobody has seen, all but two 2s, two 3s and a 4 are 5 or more.
    const expected = [
      [undefined, 18 / 23],
      ["2♣", 0],
      ["K♠", 1],
      ["5♥", 1],
    ];
    expect(chances(table)).toEqual(expected);
    expect(chances(table.play("ana"))).toEqual(expected);
    expect(table.offer("ana", "use-scope")).toMatchObject({
      example: { attribute: "focus" },
      suggested: { attribute: "humanity" },
    });
  });

  test("[cards.secrets] the chance is the same whatever the next card is", () => {
    expect(chances(facing("4♦ 2♦", 9))?.[0]).toEqual([undefined, 18 / 23]);
    expect(chances(facing("4♦ K♦", 9))?.[0]).toEqual([undefined, 18 / 23]);
  });

  test("[cards.secrets] a hidden difficulty gives a shortfall to the GM alone", () => {
    const table = facing("4♦ 6♦", 9, { hidden: true });
    const shortfalls = ["gm", "ana", null].map((seat) => seen(table, seat).shortfall?.by);
    expect(shortfalls).toEqual([5, undefined, undefined]);
  });
});

describe("results and moments", () => {
  test("[challenge.play] the result is a moment, and is kept until it has been narrated", () => {
    const table = facing("9♦ 3♦", 7, { task: "Listen at the door." });
    table.do("ana", "play-card", { bank: true });
    const verdict = {
      tone: "good",
      title: "Success",
      detail: "9 against 7",
      pieces: [{ code: "9♦" }],
    };
    expect(table.entries().flatMap(({ moment }) => moment ?? [])).toMatchObject([verdict]);
    expect(table.said()).toContain("Mara tries to listen at the door, and succeeds.");
    expect(table.view().results).toMatchObject([{ turn: table.turns("gm")[0]!.id, verdict }]);
    expect(table.do("gm", "narrate").view().results).toEqual([]);
  });

  test("[cards.secrets] giving up doesn't reveal a hidden difficulty", () => {
    const table = facing("9♦", 12, { hidden: true, needsScope: true }).do("ana", "concede");
    expect(table.view("ana").results.map(({ verdict }) => verdict)).toEqual([
      { tone: "bad", title: "Given up" },
    ]);
  });

  test("an entry that was stored without its moment is recognised", () => {
    const table = curseTable({ wick: 2 }).withMemory("ana", 10).withThreshold("2♠");
    const titles: string[] = [];
    table.onMove = () => {
      for (const entry of table.entries()) {
        expect(curse.momentOf?.(entry)?.title).toBe(entry.moment?.title);
        if (entry.moment) titles.push(entry.moment.title);
      }
    };
    table.challenge("ana", "focus", 2).play("ana").challenge("bo", "focus", 13).fail("bo");
    table.do("ana", "buy-wick").do("ana", "buy-wick").do("ana", "light-candle");
    table
      .do("bo", "curse-darkness")
      .do("gm", "break-rule", { points: 2 })
      .do("gm", "answer-notice");
    expect(titles).toEqual([
      ...["Success", "Failure", "The Wick grows", "The Wick is full", "A candle is lit"],
      ...["The darkness is cursed", "He has noticed"],
    ]);
  });
});
