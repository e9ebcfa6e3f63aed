import { beforeEach, describe, expect, test } from "vitest";
import { setPace } from "@/lib/pace/set-pace";
import { extendTurn, nudge, takeDefault } from "@/lib/pace/turn-controls";
import { testDatabase } from "../support/database";
import { testServices } from "../support/services";
import { awaitingAna, timedGame } from "./support";

const db = await testDatabase();
const services = () => testServices(db);

beforeEach(() => db.deleteFrom("games").execute());

describe("the GM's controls", () => {
  test("they are the GM's alone", async () => {
    const game = await awaitingAna(services());
    for (const command of [nudge, extendTurn, takeDefault]) {
      expect(await game.bo.try(command, { turnId: game.turn.id })).toMatchObject({
        code: "forbidden",
      });
    }
    expect(await game.bo.try(setPace, { turnHours: 1 })).toMatchObject({ code: "forbidden" });
    expect((await game.seatViewOf(game.bo)).turns[0]?.controls).toBeUndefined();
  });

  test("someone can be nudged once in 12 hours, however many turns they have", async () => {
    const game = await timedGame(services());
    await game.challenge(game.ana);
    const [first, second] = await game.turnsOf(game.ana);
    await game.gm.do(nudge, { turnId: first!.id });
    expect(await game.gm.try(nudge, { turnId: second!.id })).toMatchObject({
      message: "Ana has been nudged already. You can nudge someone once in 12 hours.",
    });
    await game.wait(12);
    await game.gm.do(nudge, { turnId: second!.id });
    expect(await game.owed(game.ana, "reminder")).toMatchObject([
      { isNudge: true },
      { isNudge: true },
    ]);
  });

  test("more time adds to what is left, or counts from now, and owes a new reminder", async () => {
    const game = await awaitingAna(services());
    await game.gm.do(extendTurn, { turnId: game.turn.id, hours: 12 });
    expect(await game.turnsOf(game.ana)).toMatchObject([{ dueAt: game.inHours(60) }]);
    await game.wait(100);
    await game.gm.do(extendTurn, { turnId: game.turn.id });
    expect(await game.turnsOf(game.ana)).toMatchObject([
      { dueAt: game.inHours(48), warnedAt: null },
    ]);
    await game.wait(24);
    expect(await game.owed(game.ana, "reminder")).toHaveLength(2);
  });

  test.each([
    [10, false],
    [48, true],
  ])("a default taken by hand after %i hours: quiet is %s", async (hours, isQuiet) => {
    const game = await awaitingAna(services());
    await game.wait(hours);
    expect((await game.seatViewOf(game.gm)).turns[0]?.controls?.wouldQuiet).toBe(isQuiet);
    await game.gm.do(takeDefault, { turnId: game.turn.id });
    expect(await game.isQuiet(game.ana)).toBe(isQuiet);
    expect(await game.bo.reads()).toContainEqual(
      expect.stringMatching(/^Gil takes the safe default for Ana’s turn/),
    );
    expect(await game.gm.try(takeDefault, { turnId: game.turn.id })).toMatchObject({
      message: "That turn is already over.",
    });
  });

  test("a turn that is hidden from the GM seems to be over, and is never reported", async () => {
    const game = await awaitingAna(services());
    await db
      .updateTable("turns")
      .set({ audience: ["players"] })
      .where("id", "=", game.turn.id)
      .execute();
    for (const command of [nudge, extendTurn, takeDefault]) {
      expect(await game.gm.try(command, { turnId: game.turn.id })).toMatchObject({
        message: "That turn is already over.",
      });
    }
    await game.wait(48);
    expect(await game.owed(game.gm, "notice")).toEqual([]);
  });
});
