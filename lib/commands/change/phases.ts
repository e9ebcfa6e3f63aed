import { say } from "@/lib/engine/phrase";
import { isExpected } from "@/lib/games/spotlight";
import { gmOf, playersOf } from "@/lib/games/table";
import { closeTurns, isTableTurn, newTurn } from "@/lib/games/turns";
import { notify, type Change } from "./change";
import { addNotice } from "./entries";
import { addScene, endScene } from "./scenes";

/** Follows the ruleset from set-up to its ending, then asks for epilogues and closes the book. */
export async function advancePhase(change: Change): Promise<void> {
  const { table } = change;
  const { game } = table;
  if (game.phase === "setup" || game.phase === "play") {
    const phase = table.ruleset.phase(table.state);
    if (phase !== "setup") game.setupEntries ??= game.lastEntry;
    if (phase === "over") await beginEpilogue(change);
    else game.phase = phase;
  }
  if (game.phase === "epilogue" && !table.turns.some((turn) => isTableTurn(turn, "epilogue"))) {
    game.phase = "finished";
    for (const scene of table.scenes) await endScene(change, scene);
    addNotice(change, say`The story is told, and the book is closed.`);
    for (const seat of table.seats) notify(change, seat, { kind: "book" });
  }
}

async function beginEpilogue(change: Change): Promise<void> {
  const { table } = change;
  table.game.phase = "epilogue";
  closeTurns(table, (turn) => turn.source === "table");
  for (const scene of table.scenes) await endScene(change, scene);
  const { id: sceneId } = await addScene(change, {
    kind: "epilogue",
    title: "Epilogue",
    chapter: null,
    castSeats: null,
  });
  for (const seat of [...playersOf(table), gmOf(table)].filter(isExpected)) {
    const task = say`write an epilogue`;
    table.turns.push(
      newTurn(table, change.now, { seatId: seat.id, kind: "epilogue", task, sceneId }),
    );
  }
}
