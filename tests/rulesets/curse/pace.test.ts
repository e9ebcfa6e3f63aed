import { expect, test } from "vitest";
import type { MoveType, Values } from "./support/game";
import { curseTable, type CurseTable } from "./support/table";

/** Counts the rounds after the opening. In a round, each awaited seat does all that it can, once. */
function waits(
  table: CurseTable,
  answer: (seat: string, kind: string) => [MoveType, Values?] | undefined,
) {
  let rounds = 1;
  const asked = (seat?: string) => table.turns(seat).filter(({ kind }) => kind !== "character");
  for (; asked().length > 0; rounds++) {
    for (const seat of new Set(asked().map((turn) => turn.seat))) {
      for (let [turn] = asked(seat); turn; [turn] = asked(seat)) {
        const move = answer(seat, turn.kind);
        if (move) table.do(seat, ...move);
        else table.lapse(seat, turn.kind);
      }
    }
  }
  return rounds;
}

function danger(plan: string) {
  const table = curseTable({ players: 3 })
    .withPool(3)
    .withMemory("ana", 1)
    .withDiscards("9♣ 9♦ 9♠ 9♥");
  table.withGmNext("A♦ Q♣ 2♠ 2♥ 3♥").withBank("cy", "K♥ 3♠ 3♦");
  return table.removal("ana bo cy", { plan });
}

function declaration(table: CurseTable, seat: string, plan: string): [MoveType, Values] {
  return ["declare", { scopes: table.character(seat).scopes, stamina: "none", plan }];
}

test("a Removal Challenge of three takes 11 waits with no orders, if a narration lapses to the GM", () => {
  const table = danger("none").do("gm", "seal-cards");
  const asked: string[] = [];
  const count = waits(table, (seat, kind) => {
    asked.push(`${seat}:${kind}`);
    if (kind === "declare") return declaration(table, seat, "none");
    if (kind === "add" && table.step("spend").round === 1) return ["add-cards"];
    return kind === "remove" ? ["remove-cards"] : undefined;
  });
  expect(asked.join(" ")).toContain(
    "gm:condition cy:condition gm:condition ana:give bo:give cy:give gm:add ana:remove gm:add",
  );
  expect(count).toBe(11);
});

test("with everyone's orders set it takes 3", () => {
  const table = danger("merciless");
  const count = waits(table, (seat, kind) =>
    kind === "declare" ? declaration(table, seat, "succeed") : undefined,
  );
  expect([table.state.removal, table.memory("ana")]).toEqual([null, 0]);
  expect(count).toBe(3);
});

test("a Character Challenge goes from call to banked card in the player's one visit", () => {
  const table = curseTable().challenge("ana", "focus", 5, { success: "It opens." });
  expect(waits(table, (_, kind) => (kind === "short" ? ["use-scope"] : undefined))).toBe(2);
  expect(table.bank("ana")).toBe("2♦ 3♦");
});
