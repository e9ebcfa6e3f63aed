import { expect, test } from "vitest";
import { joinGame } from "@/lib/commands/join-game";
import { leaveGame, offerSeat, removeMember, retireSeat } from "@/lib/commands/seats";
import { drainOutbox } from "@/lib/notify/drain";
import { readShownMail } from "@/lib/notify/shown";
import { testDatabase } from "../support/database";
import { newGame, type Person } from "../support/game";
import { addUser, must, testWorld } from "../support/world";

const db = await testDatabase();
const world = testWorld(db);

test("someone removed, retired or replaced gets one last mail, and someone who leaves gets none", async () => {
  const { gm, ana, bo, cy, join } = await newGame(world);
  const di = await join("Di");
  await gm.do(removeMember, { seatId: ana.seatId });
  await gm.do(retireSeat, { seatId: ana.seatId });
  await gm.do(retireSeat, { seatId: bo.seatId });
  const token = (await gm.do(offerSeat, { seatId: cy.seatId })).path.replace("/join/", "");
  must(await joinGame(world, (await addUser(db, "Ed")).id, { token, name: "Ed" }));
  must(await leaveGame(world, di.caller));

  await drainOutbox(world);
  const mails = await readShownMail(db, null);
  const to = ({ email }: Person) =>
    mails.filter(({ recipient }) => recipient === email).map(({ text }) => text);
  expect(to(ana)).toEqual([expect.stringContaining("Gil has removed you")]);
  expect(to(bo)).toEqual([expect.stringContaining("Gil has retired your seat")]);
  expect(to(cy)).toEqual([expect.stringContaining("given to someone new")]);
  expect(to(di)).toEqual([]);
});
