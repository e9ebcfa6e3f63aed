import { expect, test } from "vitest";
import { tableEdition } from "@/lib/book/edition";
import { ACCENTS } from "@/lib/mail/letters/styles";
import { openScene } from "@/lib/play/scenes";
import { inviteByMail } from "@/lib/seats/invite";
import { download, unzip } from "../book/support";
import { newGame } from "../support/game";
import { MINUTE, postOffice } from "./post-office";

const open = postOffice();

test("a ruleset's accent colours its mail and its cover", async () => {
  const { db, services, drain } = await open();
  for (const { html } of await drain()) expect(html).toContain(ACCENTS.amber.button);

  const { gm, table } = await newGame(services, { ruleset: "monsterhearts" });
  await gm.do(inviteByMail, { addresses: "dee@vigil.test" });
  services.advance(15 * MINUTE);
  const mails = await drain();
  expect(mails.map(({ subject }) => subject).join()).toMatch(/(?=.*invites you).*your turn/);
  for (const { html } of mails) {
    expect(html).toContain(ACCENTS.rose.button);
    expect(html).not.toContain(ACCENTS.amber.text);
  }
  const epub = await download(services, tableEdition(db, await table()), "story.epub");
  expect(String(unzip(epub).get("book/cover.svg"))).toContain(ACCENTS.rose.button);
});

test("of two turns that read alike, the second names its scene", async () => {
  const { gm, ana, mailFor, skipOpening } = await open();
  await skipOpening();
  await gm.do(openScene, { title: "The roof", body: "Rain.", cast: [ana.seatId] });
  const [mail] = await mailFor(ana);
  expect(mail!.text).toContain("It is also your turn to take the story on, in “The cellar”.");
});
