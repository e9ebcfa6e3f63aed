import { expect, test } from "vitest";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { readShownMail } from "@/lib/mail/sending/shown";
import { joinGame } from "@/lib/seats/join-game";
import { leaveGame } from "@/lib/seats/leave";
import { offerSeat, removeMember, retireSeat } from "@/lib/seats/manage";
import { testDatabase } from "../support/database";
import { newGame, type Person } from "../support/game";
import { addUser, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

test("someone removed, retired or replaced gets one last mail, and someone who leaves gets none", async () => {
  const { gm, ana, bo, cy, join } = await newGame(services);
  const di = await join("Di");
  await gm.do(removeMember, { seatId: ana.seatId });
  await gm.do(retireSeat, { seatId: ana.seatId });
  await gm.do(retireSeat, { seatId: bo.seatId });
  const token = (await gm.do(offerSeat, { seatId: cy.seatId })).path.replace("/join/", "");
  must(await joinGame(services, (await addUser(db, "Ed")).id, { token, name: "Ed" }));
  must(await leaveGame(services, di.caller));

  await drainOutbox(services);
  const mails = await readShownMail(db, null);
  const to = ({ email }: Person) =>
    mails.filter(({ recipient }) => recipient === email).map(({ text }) => text);
  expect(to(ana)).toEqual([expect.stringContaining("Gil has removed you")]);
  expect(to(bo)).toEqual([expect.stringContaining("Gil has retired your seat")]);
  expect(to(cy)).toEqual([expect.stringContaining("given to someone new")]);
  expect(to(di)).toEqual([]);
});
