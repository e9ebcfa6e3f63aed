import { expect, type Locator } from "@playwright/test";
import type { ReceivedMail, TestSmtp } from "@/tests/support/smtp";
import { inspect } from "../support/inspect";
import { follow, hideTab, linkIn, PHONE, ready, type Person } from "../support/people";
import { send, turnIn } from "../support/table";
import { characterOf } from "./cast";

/** Plays a Removal Challenge step by step from its mails alone, and returns the player whose character fell. */
export async function playRemovalByMail(smtp: TestSmtp, gm: Person, players: Person[]) {
  const earlierMail = smtp.received.length;
  const opening = turnIn(gm.page, /bring on the danger/);
  await opening.getByLabel("The danger", { exact: true }).fill("They come up the stairwell");
  await opening.getByLabel("Describe the danger").fill("The dark on the stairs stands up.");
  await expect(opening.getByRole("radio", { name: "Let the cards fall" })).toBeChecked();
  await opening.getByRole("radio", { name: "Ask me at each step" }).check();
  await send(opening, "Open a Removal Challenge");
  for (const { page } of [gm, ...players]) await hideTab(page);

  let mourner: Person | undefined;
  let narrated = 0;
  const answers: [string, RegExp, (turn: Locator, who: Person) => Promise<void>][] = [
    ["seal", /seal cards/, (turn) => send(turn, "Seal these cards")],
    [
      "declare",
      /declare an action/,
      async (turn, who) => {
        const { name, scopes } = characterOf(who);
        for (const scope of scopes) await turn.getByRole("checkbox", { name: scope }).check();
        await turn.getByRole("textbox").fill(`${name} holds up the lamp.`);
        await turn.getByRole("button", { name: "Ask me at each step" }).click();
        await send(turn, "Declare");
      },
    ],
    ["condition", /say what \S+.* will mean/, (turn) => send(turn, /^Make /)],
    ["deck", /add \d cards? to the Resolution Deck/, (turn) => send(turn, /^(Add |Go on)/)],
    [
      "spend",
      /(strike any Scope|judge the Scopes|(add|remove) cards (to|from) the Resolution Deck).*, or pass/,
      (turn) => send(turn, /^(Pass|Remove .*)$/),
    ],
    [
      "draw",
      /(keep a card and )?accept (its|the) outcome/,
      async (turn, who) => {
        const faceDown = turn.getByRole("button", { name: /^Turn over/ });
        while (await faceDown.count()) await faceDown.first().click();
        const [leave, stay] = [/Leave/, /Stay/].map((name) => turn.getByRole("radio", { name }));
        const holdsLeave = await turn.locator(".fate").getByText("Leave").count();
        const dies = !mourner && holdsLeave > 0;
        if (dies) mourner = who;
        const wanted = dies ? leave : stay;
        if (await wanted?.count()) await wanted?.first().check();
        await send(turn, /^Accept /);
      },
    ],
    [
      "narrate",
      /narrate what becomes of/,
      async (turn) => {
        await turn
          .getByRole("textbox")
          .fill(`The lamp swings for the ${["first", "second", "third"][narrated++]} time.`);
        await send(turn, "Narrate");
      },
    ],
  ];

  const answered = new Set<string>();
  const isNew = (mail: ReceivedMail) =>
    smtp.received.indexOf(mail) >= earlierMail && /your turn/.test(mail.subject ?? "");
  while (narrated < players.length) {
    const mail = await smtp.waitFor(isNew);
    const who = players.find(({ email }) => mail.recipients.includes(email)) ?? gm;
    const asked = answers.filter(([, task]) => task.test(mail.text ?? ""));
    if (asked.length === 0) continue;
    await follow(who.page, linkIn(mail, "#turn"));
    await ready(who.page);
    for (const [step, task, answer] of asked) {
      const turn = turnIn(who.page, task);
      // One mail can bring several narrations. Any other turn that follows has a mail of its own.
      do {
        if (!(await turn.count())) break;
        const device = who.page.viewportSize()?.width === PHONE.viewport.width ? "phone" : "desk";
        if (!answered.has(`${step} ${device}`))
          await inspect(who.page, `removal-${step}-${device}`);
        answered.add(`${step} ${device}`).add(step);
        await answer(turn, who);
      } while (step === "narrate");
    }
    await hideTab(who.page);
  }
  expect(answers.map(([step]) => step).filter((step) => !answered.has(step))).toEqual([]);
  if (!mourner) throw new Error("The Resolution Deck held no Leave card.");
  return mourner;
}
