import { describe, expect, test } from "vitest";
import {
  BADGE_RADIUS,
  distance,
  layOut,
  LINE_HEIGHT,
  WIDTH,
  type GraphNode,
} from "@/components/monsterhearts/strings/layout";

/** A generous mean width of a letter in the picture's type. */
const LETTER = 6.2;
const NAMES = ["Wilhelmina Featherstonehaugh", "Maximilianusberger", "Jo", "The Night Rowing Club"];

/** A ring in which each character holds two Strings on the next, who holds three in return. */
function webOf(size: number) {
  const people = Array.from({ length: size }, (_, at) => ({
    id: `${at}`,
    name: NAMES[at % NAMES.length] ?? "",
    isNpc: at >= 4,
  }));
  const holds = people.slice(1).flatMap(({ id }, at) => [
    { by: `${at}`, on: id, count: 2 },
    { by: id, on: `${at}`, count: 3 },
  ]);
  return layOut(people, holds);
}

function boxOf({ label: { x, y, lines, anchor } }: GraphNode) {
  const width = LETTER * Math.max(...lines.map((line) => line.length));
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { left, right: left + width, top: y - 10, bottom: y - 10 + lines.length * LINE_HEIGHT };
}

function pairsOf<Item>(items: Item[]) {
  return items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b] as const));
}

describe.each([2, 3, 4, 5, 6, 7, 12, 20])("a web of %i", (size) => {
  const { height, nodes, edges } = webOf(size);

  test("keeps every name inside the picture and off the others", () => {
    const boxes = nodes.map(boxOf);
    const outside = boxes.filter(
      ({ left, right, top, bottom }) => left < 0 || right > WIDTH || top < 0 || bottom > height,
    );
    const overlaps = pairsOf(boxes).filter(
      ([a, b]) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    );
    expect({ outside, overlaps }).toEqual({ outside: [], overlaps: [] });
  });

  test("gives every count a place of its own", () => {
    const badges = edges.flatMap(({ badge }) => badge ?? []);
    expect(badges).toHaveLength(2 * (size - 1));
    expect(pairsOf(badges).filter(([a, b]) => distance(a, b) < 2 * BADGE_RADIUS)).toEqual([]);
  });

  test("points each arrow at whoever the Strings are on", () => {
    const pointedAt = edges.map(({ arrow }) => {
      const [x = NaN, y = NaN] = arrow.slice(1).split(" ").map(Number);
      return nodes.find((node) => distance(node, { x, y }) < 10)?.id;
    });
    expect(pointedAt).toEqual(edges.map(({ on }) => on));
  });
});

test("a long name breaks at a space, and is cut between whole characters", () => {
  const names = ["Mr Ash of the Annexe", "🦇".repeat(20)];
  const { nodes } = layOut(
    names.map((name) => ({ id: name, name, isNpc: true })),
    [],
  );
  expect(nodes.map(({ label }) => label.lines)).toEqual([
    ["Mr Ash of", "the Annexe"],
    [`${"🦇".repeat(11)}…`],
  ]);
});
