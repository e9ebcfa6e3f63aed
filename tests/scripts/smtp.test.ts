import { createTransport } from "nodemailer";
import { expect, onTestFinished, test } from "vitest";
import { startSmtp } from "../support/smtp";

async function mailServer() {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const transport = createTransport(smtp.url.replace("//", "//vigil:secret@"));
  const send = (subject: string, to = "ana@example.org") =>
    transport.sendMail({ from: "vigil@example.org", to, subject, text: "Your turn." });
  return { smtp, send };
}

test("the test server hands over each matching mail once, early or late", async () => {
  const { smtp, send } = await mailServer();
  const forAna = () => smtp.waitFor((mail) => mail.recipients.includes("ana@example.org"));
  await send("other", "ben@example.org");
  await send("early");
  expect((await forAna()).subject).toBe("early");
  const [late] = await Promise.all([forAna(), send("late")]);
  expect(late.subject).toBe("late");
});

test("the test server refuses, goes away and comes back when told to", async () => {
  const { smtp, send } = await mailServer();
  for (const responseCode of [451, 535, 550]) {
    smtp.refuse(responseCode);
    await expect(send("refused")).rejects.toMatchObject({ responseCode });
  }
  smtp.accept();
  await smtp.stop();
  await expect(send("unheard")).rejects.toThrow("ECONNREFUSED");
  await smtp.start();
  await send("accepted");
  expect(smtp.received.map((mail) => mail.subject)).toEqual(["accepted"]);
});
