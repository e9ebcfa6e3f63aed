import { randomUUID } from "node:crypto";
import { receiveRequest } from "@/lib/mail/replies/request";
import { readDrafts } from "@/lib/timeline/drafts";
import type { ReceivedMail } from "../../support/smtp";
import type { postOffice } from "../post-office";

export const SECRET = "inbound-secret";

export const addressOf = (mail: ReceivedMail) => mail.replyTo!.value[0]!.address!;
export const quoting = (mail: ReceivedMail) =>
  `\n\nOn Mon, 4 Mar 2030 at 12:00, Vigil <${addressOf(mail)}> wrote:\n${mail.text!.replace(/^/gm, "> ")}`;

/** Ana holds her turn mail, and is about to answer it. */
export async function answering(open: ReturnType<typeof postOffice>) {
  const game = await open({
    INBOUND_MAIL_SECRET: SECRET,
    REPLY_ADDRESS: "reply@in.vigil.example",
  });
  const { db, ana, services, gameId } = game;
  await db
    .deleteFrom("outbox")
    .where("memberId", "!=", await game.memberOf(ana))
    .execute();
  const mail = (await game.mailFor(ana))[0]!;

  async function deliver(
    body: BodyInit,
    type = "message/rfc822",
    authorization = `Bearer ${SECRET}`,
  ) {
    const headers = { "content-type": type, authorization };
    const result = await receiveRequest(
      services,
      new Request("https://vigil.example", { method: "POST", headers, body }),
    );
    return result.ok ? result.value : result.code;
  }

  function mime(body: string | Buffer, headers: Record<string, string> = {}) {
    const all = {
      From: `Ana <${ana.email}>`,
      To: addressOf(mail),
      "Message-ID": `<${randomUUID()}@vigil.test>`,
      Subject: `Re: ${mail.subject}`,
      "Content-Type": "text/plain; charset=utf-8",
      ...headers,
    };
    const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
    return new Uint8Array(Buffer.concat([Buffer.from(`${head.join("")}\r\n`), Buffer.from(body)]));
  }

  return {
    ...game,
    mail,
    deliver,
    mime,
    reply: (...parts: Parameters<typeof mime>) => deliver(mime(...parts)),
    lastPost: async () => (await game.bo.reads()).at(-1),
    draft: async (box = "story") =>
      (await readDrafts(db, ana.userId, gameId))[`${ana.seatId}:${box}`]?.body,
  };
}
