import type { Hold } from "@/lib/rulesets/monsterhearts/core/state";

/** One SVG unit is one pixel on a phone. */
export const WIDTH = 320;
export const NODE_RADIUS = 6;
export const BADGE_RADIUS = 7;
export const LINE_HEIGHT = 14;

/** Up to this many nodes form a ring, labelled above and below. More form two columns. */
const MOST_IN_RING = 6;
const ROW = 32;
const LETTERS = 12;
/** Where an edge's count badge may go, as fractions of the edge's length. */
const BADGE_PLACES = [0.16, 0.24, 0.32, 0.4, 0.5, 0.6, 0.68, 0.76];

export interface Point {
  x: number;
  y: number;
}

export interface GraphNode extends Point {
  id: string;
  label: Point & { lines: string[]; anchor: "start" | "middle" | "end" };
}

export interface Edge extends Hold {
  /** SVG paths. */
  line: string;
  arrow: string;
  /** Where the count is shown. `null` for a single String. */
  badge: Point | null;
}

export interface Layout {
  height: number;
  nodes: GraphNode[];
  edges: Edge[];
}

export interface Person {
  id: string;
  name: string;
  isNpc: boolean;
}

/** `people` has the player characters first. */
export function layOut(people: Person[], holds: Hold[]): Layout {
  const isRing = people.length <= MOST_IN_RING;
  const nodes = isRing ? inRing(people) : inColumns(people, holds);
  const taken: Point[] = [...nodes];
  const edges = holds.flatMap((hold) => {
    const [from, to] = [hold.by, hold.on].map((id) => nodes.find((node) => node.id === id));
    if (!from || !to) return [];
    const curve = curveOf(from, to, isRing);
    // Edges fan out toward the right-hand column, so a badge there is clearly on one edge.
    const best = isRing || from.x === to.x ? 0.6 : from.x < to.x ? 0.76 : 0.16;
    const badge = hold.count > 1 ? clearest(curve, best, taken) : null;
    if (badge) taken.push(badge);
    return { ...hold, ...pathsOf(curve), badge };
  });
  return { height: Math.max(...nodes.map(({ y }) => y)) + (isRing ? 44 : ROW), nodes, edges };
}

function inRing(people: Person[]): GraphNode[] {
  const { length } = people;
  const rise = length > 2 ? 92 : 0;
  return people.map(({ id, name }, at) => {
    // Rotated so that no node is at the far left or right, where its label would cross the edges.
    const angle = (2 * Math.PI * (at - (length === 2 || length === 4 ? 0.5 : 0))) / length;
    const { x, y } = point(WIDTH / 2 + 116 * Math.sin(angle), 42 + rise * (1 - Math.cos(angle)));
    const lines = wrap(name);
    const top = y < 42 + rise ? y - 14 - (lines.length - 1) * LINE_HEIGHT : y + 23;
    const aside = length > 4 ? (x - WIDTH / 2) * 0.05 : 0;
    return { id, x, y, label: { ...point(x + aside, top), lines, anchor: "middle" } };
  });
}

/**
 * Nearly every String has a player character at one end, so player characters go in the left
 * column. The rest go on the right, each as near as possible to those that they share Strings with.
 */
function inColumns(people: Person[], holds: Hold[]): GraphNode[] {
  const players = people.filter(({ isNpc }) => !isNpc).length;
  const left = people.slice(0, Math.min(players, Math.ceil(people.length / 2)));
  const pull = ({ id }: Person): number => {
    const rows = holds
      .flatMap(({ by, on }) => (by === id ? on : on === id ? by : []))
      .map((other) => left.findIndex((it) => it.id === other))
      .filter((row) => row >= 0);
    return rows.reduce((sum, row) => sum + row / rows.length, 0);
  };
  const right = people.slice(left.length).toSorted((a, b) => pull(a) - pull(b));
  const height = Math.max(right.length * ROW, left.length * 2 * ROW);
  return [left, right].flatMap((column) => {
    const side = column === left ? -1 : 1;
    return column.map(({ id, name }, at): GraphNode => {
      const { x, y } = point(WIDTH / 2 + side * 74, ((at + 0.5) / column.length) * height);
      const lines = wrap(name);
      const label = point(x + side * 10, y + 4 - ((lines.length - 1) * LINE_HEIGHT) / 2);
      return { id, x, y, label: { ...label, lines, anchor: side < 0 ? "end" : "start" } };
    });
  });
}

/** Wraps a name to at most two short lines. The table beside the picture has the full name. */
function wrap(name: string): string[] {
  const cut = (text: string): string => {
    const letters = Array.from(text);
    return letters.length > LETTERS
      ? `${letters
          .slice(0, LETTERS - 1)
          .join("")
          .trim()}…`
      : text;
  };
  if (cut(name) === name) return [name];
  const space = name.lastIndexOf(" ", LETTERS);
  const at = space > 0 ? space : name.indexOf(" ");
  return at > 0 ? [cut(name.slice(0, at)), cut(name.slice(at + 1))] : [cut(name)];
}

type Curve = [from: Point, control: Point, to: Point];

/** Each edge curves to its own right, so that the two edges between a pair don't overlap. */
function curveOf(from: Point, to: Point, isRing: boolean): Curve {
  const length = distance(from, to);
  const bow = (isRing ? 26 : 12) / length;
  const middle = between(from, to, 0.5);
  // An edge within one column swings inward, to miss the nodes between its ends.
  const isAlong = !isRing && from.x === to.x;
  const swing = isAlong ? Math.sign(WIDTH / 2 - middle.x) * Math.min(140, 16 + length / 3) : 0;
  const control = point(middle.x + swing - (to.y - from.y) * bow, middle.y + (to.x - from.x) * bow);
  const short = (end: Point, by: number): Point =>
    between(end, control, by / distance(end, control));
  return [short(from, NODE_RADIUS), control, short(to, NODE_RADIUS + 3)];
}

function pathsOf([from, control, to]: Curve): Pick<Edge, "line" | "arrow"> {
  const base = between(to, control, 8 / distance(to, control));
  const [dx, dy] = [(to.y - base.y) * 0.42, (base.x - to.x) * 0.42];
  const text = (...points: Point[]): string => points.map(({ x, y }) => `${x} ${y}`).join(" ");
  return {
    line: `M${text(from)}Q${text(control, base)}`,
    arrow: `M${text(to, point(base.x + dx, base.y + dy), point(base.x - dx, base.y - dy))}z`,
  };
}

/** The point nearest to `wanted` with room for a badge, or else the one with the most room. */
function clearest([from, control, to]: Curve, wanted: number, taken: Point[]): Point {
  let best = { place: from, room: -1 };
  const off = (along: number): number => Math.abs(along - wanted);
  for (const along of BADGE_PLACES.toSorted((a, b) => off(a) - off(b))) {
    const place = between(between(from, control, along), between(control, to, along), along);
    const room = Math.min(...taken.map((other) => distance(place, other)));
    if (room > 2 * BADGE_RADIUS + 1) return place;
    if (room > best.room) best = { place, room };
  }
  return best.place;
}

function point(x: number, y: number): Point {
  return { x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 };
}

function between(a: Point, b: Point, along: number): Point {
  return point(a.x + (b.x - a.x) * along, a.y + (b.y - a.y) * along);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
