import { expect, onTestFinished, test, vi } from "vitest";
import { reportStoppedScheduler } from "@/lib/pace/scheduler-stopped";
import { tick } from "@/lib/pace/tick";
import { testDatabase } from "../support/database";
import { HOUR, testServices } from "../support/services";
import { startSmtp } from "../support/smtp";

const db = await testDatabase();

test("the operators hear once that the scheduler has stopped, and again if it stops again", async () => {
  vi.spyOn(console, "error").mockImplementation(() => undefined);
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const services = testServices(db, { SMTP_URL: smtp.url, VIGIL_OPERATORS: "gm@vigil.test" });
  const scheduled = () => (services.advance(HOUR / 2), tick(services));
  async function daily(hoursLater: number) {
    services.advance(hoursLater * HOUR);
    await reportStoppedScheduler(services);
    await tick(services);
    return smtp.received.length;
  }

  await scheduled();
  expect([await daily(0.4), await daily(24), await daily(0), await daily(24)]).toEqual([
    0, 1, 1, 1,
  ]);
  expect(smtp.received[0]).toMatchObject({
    recipients: ["gm@vigil.test"],
    subject: "Vigil's scheduler has stopped",
    text: expect.stringContaining("04 Mar 2030 12:54"),
  });
  await scheduled();
  expect(await daily(24)).toBe(2);
});
