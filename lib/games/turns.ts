import { randomUUID } from "node:crypto";
import type { OpenTurn, Table } from "./table";

const HOUR = 3_600_000;

/** The turns that the table itself gives, beside the ruleset's. */
export type TableTurnKind = "spotlight" | "lead" | "claims" | "epilogue";

type TurnDetails = Pick<OpenTurn, "seatId" | "kind" | "task"> & Partial<OpenTurn>;

/** A row for a turn that opens now. Unless told otherwise it is the table's, and public. */
export function newTurn(table: Table, now: Date, details: TurnDetails): OpenTurn {
  const id = randomUUID();
  const { turnHours } = table.game;
  return {
    id,
    gameId: table.game.id,
    key: id,
    source: "table",
    audience: ["table"],
    blocking: false,
    sceneId: null,
    threadId: null,
    openedAt: now,
    dueAt: turnHours === null ? null : new Date(now.getTime() + turnHours * HOUR),
    warnedAt: null,
    ...details,
  };
}

export function isTableTurn(turn: OpenTurn, kind: TableTurnKind): boolean {
  return turn.source === "table" && turn.kind === kind;
}

export function closeTurns(table: Table, isAnswered: (turn: OpenTurn) => boolean): void {
  table.turns = table.turns.filter((turn) => !isAnswered(turn));
}
