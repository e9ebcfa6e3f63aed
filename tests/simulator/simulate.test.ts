import { expect, test } from "vitest";
import { replay } from "@/lib/engine/replay";
import { send, type GameRecord } from "@/scripts/simulator/game";
import { playGame } from "@/scripts/simulator/play";
import { simulate } from "@/scripts/simulator/simulate";
import { toy } from "../engine/toy";

const records: GameRecord[] = [];
const report = simulate(toy, { games: 40, seed: 1, onGame: ({ record }) => records.push(record) });
const sent = records.flatMap(({ moves }) => moves);

test("a sound ruleset passes, with every type reached and its secrets put to the test", () => {
  expect(report.failures.map(({ failure }) => failure.message)).toEqual([]);
  expect(report).toMatchObject({ games: 40, unreached: { moves: [], events: [] } });
  expect(report.disguises).toBeGreaterThan(report.sent / 2);
  expect(records.map(({ state }) => state)).toMatchObject(records.map(() => ({ over: true })));
});

test("games vary in size and options, and use defaults and every table move", () => {
  const starters = records.map(({ moves }) =>
    moves.findIndex(({ move }) => move.type !== "table/seat-added"),
  );
  expect([Math.min(...starters), Math.max(...starters)]).toEqual([2, 9]);
  expect(new Set(records.map(({ options }) => JSON.stringify(options))).size).toBe(5);
  expect(sent.some(({ actor }) => actor.by === "default")).toBe(true);
  const types = new Set(sent.map(({ move }) => move.type));
  expect([...types].filter((type) => type.startsWith("table/"))).toHaveLength(8);
  expect(sent.some(({ move }) => "points" in move && Number(move.points) < 0)).toBe(true);
});

test("a seed gives the same game alone, in a batch, and without the checks", () => {
  expect(playGame(toy, 7).record).toEqual(records[6]);
});

test("a saved game can be rebuilt from its log, and played again from its moves", () => {
  const { options, log, moves, state }: GameRecord = JSON.parse(JSON.stringify(records[0]));
  expect(replay(toy, options, log)).toEqual(state);

  let played: unknown = toy.initial(toy.options.parse(options));
  for (const move of moves) {
    const result = send(toy, played, move);
    if (result.ok) played = result.state;
  }
  expect(played).toEqual(state);
});

test("types that no game reached are named", () => {
  const audit = {
    ...toy.audit,
    moveTypes: [...toy.audit.moveTypes, "fly"],
    eventTypes: [...toy.audit.eventTypes, "flew"],
  };
  const { unreached } = simulate({ ...toy, audit }, { games: 10, seed: 1 });
  expect(unreached).toEqual({ moves: ["fly"], events: ["flew"] });
});

test("an optional move of weight 0 is never tried", () => {
  const audit = { ...toy.audit, weights: { wave: 0 } };
  expect(simulate({ ...toy, audit }, { games: 5, seed: 1 }).unreached.moves).toEqual(["wave"]);
});

test("only defaults answer for an absent player, and the game still ends", () => {
  const { record, failure } = playGame(toy, 3, {
    players: 3,
    absent: (seat, moves) => seat.number === 1 && moves >= 10,
  });
  const silent = record.moves[1]!.actor.seat;
  const later = record.moves.slice(10).filter(({ actor }) => actor.seat === silent);
  expect(failure).toBeUndefined();
  expect(new Set(later.map(({ actor }) => actor.by))).toEqual(new Set(["default"]));
});

test("a batch stops once enough games have failed", () => {
  const broken = { ...toy, audit: { ...toy.audit, faults: () => ["Broken."] } };
  const { games, failures } = simulate(broken, { games: 50, seed: 20, maxFailures: 2 });
  expect(games).toBe(2);
  expect(failures.map(({ record }) => record.seed)).toEqual([20, 21]);
});
