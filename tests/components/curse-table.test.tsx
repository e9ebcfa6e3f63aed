import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { OwnResult } from "@/components/curse/challenge/own-result";
import type { CurseSeatView } from "@/components/curse/common/props";
import { Glance } from "@/components/curse/glance";
import { Outcome } from "@/components/curse/outcome";
import { prominence } from "@/components/curse/prominence";
import { curseTable, type CurseTable } from "../rulesets/curse/support/table";

function sightOf(table: CurseTable, seat: string) {
  const me = { id: seat, character: seat === "gm" ? null : table.id(seat) };
  const turns = table
    .turns()
    .map(({ id, seat, kind }) => ({ key: id, seatId: seat, kind, source: "rules" }));
  return { view: table.view(seat), me, turns } as unknown as CurseSeatView;
}

function likely(table: CurseTable) {
  return table
    .offers("gm")
    .filter((offer) => prominence(offer, sightOf(table, "gm")) === "likely")
    .map(({ type }) => type);
}

test("the GM's final moves come forward only when they are due", () => {
  const table = curseTable({ players: 1 });
  expect(likely(table)).toEqual([]);
  expect(likely(table.withBank("ana", "J♠ J♥ J♦"))).toEqual(["open-removal"]);
  expect(likely(table.withWick("ana", 1)).slice(1)).toEqual(["call-choices"]);
  expect(likely(table.do("ana", "light-candle")).slice(1)).toEqual(["end-story"]);
});

function glance(table: CurseTable, html = "<p>The sea</p>") {
  const passages = { [table.state.questions.goal.answer!]: html };
  return renderToStaticMarkup(
    <Glance sight={sightOf(table, "gm")} passages={passages} histories={{}} />,
  );
}

test("the darkness grows with the pool, and is the same whatever the threshold", () => {
  const darkness = (pool: number) =>
    /data-darkness="(\d)"/.exec(glance(curseTable().withPool(pool)))?.[1];
  expect([0, 1, 4, 7, 10, 99].map(darkness)).toEqual(["0", "1", "2", "3", "4", "4"]);
  const [near, far] = (["5♠", "10♠"] as const).map((card) =>
    curseTable().withPool(4).withThreshold(card),
  );
  expect(glance(near!)).toBe(glance(far!));
});

test("the goal's line is plain text, and leaves covered words covered", () => {
  const html = '<p>Find <a href="https://example.org">the sea</a></p><p>&lt;b&gt; &amp; stay</p>';
  expect(glance(curseTable(), html)).toContain(">Find the sea &lt;b&gt; &amp; stay</i>");
  const covered = '<p>Bury <span class="spoiler" tabindex="0">the child</span></p>';
  expect(glance(curseTable(), covered)).toContain(">Bury …</i>");
});

test("a player who has played and banked is shown their own result", () => {
  const table = curseTable().withPile("ana", "9♦ 3♦").challenge("ana", "focus", 7);
  table.do("ana", "play-card", { bank: true });
  const shown = (seat: string) => renderToStaticMarkup(<OwnResult sight={sightOf(table, seat)} />);
  expect(shown("ana")).toMatch(/Your Challenge:.*Success.*9 of diamonds.*9 against 7/);
  expect(shown("bo")).toBe("");
  table.challenge("ana", "stamina", 7);
  expect(shown("ana")).toMatch(/Your last Challenge:.*Success/);
});

test("a result isn't repeated above the choice to bank or keep", () => {
  const table = curseTable().withPile("ana", "10♦ 3♦").challenge("ana", "focus", 5);
  const shown = () =>
    renderToStaticMarkup(<Outcome sight={sightOf(table, "ana")} passages={{}} histories={{}} />);
  table.do("ana", "play-card");
  expect(table.turns("ana").map(({ kind }) => kind)).toEqual(["keep"]);
  expect(shown()).toBe("");
  table.keepFree("ana");
  expect(shown()).toContain("Success");
});
